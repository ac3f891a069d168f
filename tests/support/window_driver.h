#pragma once

#include "app/window/main_window.h"
#include "tests/support/samples.h"
#include "views/data/column_model.h"
#include "views/plots/projection_plot.h"
#include "views/style/theme.h"
#include "views/workspace/run_table.h"
#include "views/workspace/runs_view.h"

#include <QDialogButtonBox>
#include <QTabBar>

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
    /// In the table of runs, by the column's key.
    QModelIndex runIndex(int row, const QString& key) const {
        const auto& table = the<RunTable>();
        return table.model()->index(row, static_cast<int>(table.runs()->columns().indexOf(key)));
    }

    QString runCell(int row, const QString& key) const { return runIndex(row, key).data().toString(); }

    void clickRun(int row, const QString& key = RunModel::method) const {
        clickCell("runs", row, runIndex(row, key).column());
        settle();
    }

    int chosenRun() const { return bench().shelf.current()->record.number; }

    void accept(const QString& dialog, QDialogButtonBox::StandardButton button = QDialogButtonBox::Ok) const {
        QTest::mouseClick(the<QDialog>(dialog).findChild<QDialogButtonBox*>()->button(button),
                          Qt::LeftButton);
        settle();
    }

    static void drag(QWidget& widget, const QList<QPointF>& path, Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(&widget, Qt::LeftButton, keys, path.first().toPoint());
        for (const QPointF point : path) {
            QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, Qt::LeftButton, keys);
            QApplication::sendEvent(&widget, &move);
        }
        QTest::mouseRelease(&widget, Qt::LeftButton, keys, path.last().toPoint());
    }

    void choose(const QString& name, const QString& choice) const {
        auto& box = the<QComboBox>(name);
        QVERIFY2(box.findText(choice) >= 0, qPrintable(choice));
        box.showPopup();
        box.view()->setCurrentIndex(box.model()->index(box.findText(choice), 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
        settle();
    }

    void finishSweep() const {
        settle();
        QTRY_COMPARE_WITH_TIMEOUT(bench().sweeps.status().open, 0, patience);
        QTRY_COMPARE(the<RunTable>().runs()->records().size(), bench().shelf.records().size());
        settle();
    }

    int rowOfColumn(const QString& column) const {
        const QAbstractItemModel& model = *the<QTableView>("columns").model();
        return model.match(model.index(0, 0), Qt::DisplayRole, column, 1, Qt::MatchExactly).value(0).row();
    }

    /// One click, on the box under Hide or Keep.
    void tick(const QString& column, ColumnModel::Field field) const {
        auto& table = the<QTableView>("columns");
        const QModelIndex index = table.model()->index(rowOfColumn(column), field);
        table.scrollTo(index);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          {table.visualRect(index).left() + 10, table.visualRect(index).center().y()});
        settle();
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
        const int row = rowOfColumn(column);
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
        tick("outcome", ColumnModel::Keep);
        tick("<b>secret", ColumnModel::Hide);
    }

    /// Run 1 is then the unprotected one.
    void openWorkspace() const {
        openFilesAndGiveRoles();
        click("continue");
        settle();
    }

    void train(const QString& method) const {
        chooseMethod(method);
        click("train");
        settle();
    }

    void showTab(const QString& name, const QString& title) const {
        auto* tabs = qobject_cast<QTabBar*>(&the<QWidget>(name));
        tabs = tabs != nullptr ? tabs : the<QTabWidget>(name).tabBar();
        for (int place = 0; place < tabs->count(); ++place)
            if (tabs->tabText(place) == title)
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(place).center());
        QCOMPARE(tabs->tabText(tabs->currentIndex()), title);
        settle();
    }

private slots:
    void initTestCase() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyTheme(Theme::Light);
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
