#pragma once

#include "app/window/main_window.h"
#include "tests/support/samples.h"
#include "views/data/column_model.h"
#include "views/explore/run_views.h"
#include "views/plots/projection_plot.h"

namespace gv::test {

/// Drives the real window as a user would.
class WindowDriver : public QObject {
    Q_OBJECT

protected:
    static constexpr int patience = 120'000;
    Scratch _scratch;
    std::unique_ptr<MainWindow> _window;

    template <typename Widget>
    Widget& the(const QString& name = {}) const {
        const QList<Widget*> all = _window->findChildren<Widget*>(name);
        if (all.isEmpty())
            qFatal("no widget %s", qPrintable(name));
        const auto shown =
            std::find_if(all.begin(), all.end(), [](const Widget* widget) { return widget->isVisible(); });
        return shown != all.end() ? **shown : *all.first();
    }

    Workbench& bench() const { return _window->workbench(); }
    void click(const QString& name) const { QTest::mouseClick(&the<QAbstractButton>(name), Qt::LeftButton); }
    QString cell(const QString& table, int row, int column) const {
        return the<QTableView>(table).model()->index(row, column).data().toString();
    }
    void chooseMethod(const QString& key) const {
        the<QComboBox>("method").setCurrentIndex(the<QComboBox>("method").findData(key));
    }

    void settle() const {
        QTest::qWait(10);
        QTRY_VERIFY_WITH_TIMEOUT(!bench().busy(), patience);
    }

    void clickCell(const QString& name, int row, int column) const {
        auto& table = the<QTableView>(name);
        table.scrollTo(table.model()->index(row, column));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, column)).center());
    }

    void pick(const QString& column, int field, const QString& choice) const {
        auto& table = the<QTableView>("columns");
        const int row = table.model()
                            ->match(table.model()->index(0, 0), Qt::DisplayRole, column, 1, Qt::MatchExactly)
                            .value(0)
                            .row();
        clickCell("columns", row, field);
        auto* box = qobject_cast<QComboBox*>(table.indexWidget(table.model()->index(row, field)));
        QVERIFY(box != nullptr);
        QTRY_VERIFY(box->view()->isVisible());
        box->view()->setCurrentIndex(box->model()->index(box->findText(choice), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
        settle();
    }

    void answerFileDialog(const QStringList& paths) const {
        auto& dialog = the<QFileDialog>();
        dialog.setDirectory(QFileInfo(paths[0]).path());
        dialog.findChild<QLineEdit*>("fileNameEdit")
            ->setText(paths.size() == 1 ? paths[0] : '"' + paths.join("\" \"") + '"');
        QMetaObject::invokeMethod(&dialog, "accept");
        settle();
    }

    void reopenWindow() {
        _window.reset();
        _window = std::make_unique<MainWindow>();
        _window->show();
        QVERIFY(QTest::qWaitForWindowExposed(_window.get()));
    }

    void openFilesAndGiveRoles() const {
        click("openFiles");
        answerFileDialog({_scratch.path("edges.txt"), _scratch.path("nodes.csv")});
        QCOMPARE(the<QLabel>("dataSummary").text(), "400 people, 399 edges, 4 columns");
        QVERIFY(!the<QPushButton>("continue").isEnabled());
        pick("outcome", ColumnModel::Role, "Task");
        pick("<b>secret", ColumnModel::Role, "Sensitive");
        click("continue");
    }

    void trainRaw() const {
        openFilesAndGiveRoles();
        chooseMethod("raw");
        click("train");
        settle();
    }

    void showTab(const QString& name, const QString& title) const {
        auto& tabs = the<QTabWidget>(name);
        for (int place = 0; place < tabs.count(); ++place)
            if (tabs.tabText(place) == title)
                tabs.setCurrentIndex(place);
        QCOMPARE(tabs.tabText(tabs.currentIndex()), title);
    }

private slots:
    void initTestCase() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        const Dataset people = coinTossPeople(400);
        Random random(1, "proxy");
        QByteArray nodes = "id,<b>secret,outcome,feature,proxy\n";
        QByteArray edges;
        for (int row = 0; row < people.people(); ++row) {
            nodes += fill(QStringLiteral("p%1,%2,%3,%4,%5\n"), row, people.columns[0].cell(row),
                          people.columns[1].cell(row), people.columns[2].cell(row),
                          3 * people.columns[0].numbers[row] + random.normal())
                         .toUtf8();
            if (row > 0)
                edges += fill(QStringLiteral("p%1 p%2\n"), row, random.below(row)).toUtf8();
        }
        _scratch.write("nodes.csv", nodes);
        _scratch.write("edges.txt", edges);
    }

    void init() { reopenWindow(); }

    void cleanup() {
        _window.reset();
        for (const QString& draft : ProjectSlot::leftDrafts())
            QFile::remove(draft);
    }
};

} // namespace gv::test
