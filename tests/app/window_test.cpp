#include "app/window/main_window.h"
#include "model/io/embedding_file.h"
#include "tests/support/samples.h"
#include "views/data/column_model.h"
#include "views/plots/projection_plot.h"

namespace gv::test {

/// Drives the real window as a user would.
class WindowTest : public QObject {
    Q_OBJECT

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

    const Workbench& bench() const { return _window->workbench(); }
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

    void openFilesAndGiveRoles() const {
        click("openFiles");
        answerFileDialog({_scratch.path("edges.txt"), _scratch.path("nodes.csv")});
        QCOMPARE(the<QLabel>("dataSummary").text(), "400 people, 399 edges, 4 columns");
        QVERIFY(!the<QPushButton>("continue").isEnabled());
        pick("outcome", ColumnModel::Role, "Task");
        pick("<b>secret", ColumnModel::Role, "Sensitive");
        click("continue");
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

    void init() {
        _window = std::make_unique<MainWindow>();
        _window->show();
        QVERIFY(QTest::qWaitForWindowExposed(_window.get()));
    }

    void cleanup() { _window.reset(); }

    void goesFromOpeningFilesToExport() {
        openFilesAndGiveRoles();
        GV_MENTIONS(the<QPlainTextEdit>("warnings").toPlainText(), "\"proxy\" alone gives away");
        QStringList states;
        connect(&bench(), &Workbench::runsChanged, _window.get(), [&] {
            states << cell("runs", 0, 2) + (the<QPushButton>("export").isEnabled() ? ", exportable" : "");
        });
        chooseMethod("dp-gcn");
        the<QDoubleSpinBox>("beta").setValue(0);
        click("train");
        settle();
        QCOMPARE(states, (QStringList{"Provisional", "Leaks, exportable"}));
        QCOMPARE(cell("runs", 0, 6), "beta=0");
        QCOMPARE(the<QCustomPlot>("lossPlot").graph(0)->dataCount(), 200);
        QVERIFY(the<QCustomPlot>("tradeoffPlot").graphCount() > 0);
        GV_MENTIONS(the<QLabel>("verdict").text(), "leaks \"<b>secret\"");
        QCOMPARE(the<QLabel>("verdict").textFormat(), Qt::PlainText);

        click("export");
        the<QLineEdit>("exportPath").setText(_scratch.path("exported.csv"));
        QTest::mouseClick(
            the<QDialog>("exportDialog").findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save),
            Qt::LeftButton);
        settle();
        QVERIFY(readEmbedding(_scratch.path("exported.csv"), bench().dataset()->ids).vectors ==
                bench().current()->run.release->vectors);

        the<QAction>("auditEmbeddingAction").trigger();
        answerFileDialog({_scratch.path("exported.csv")});
        QCOMPARE(cell("runs", 1, 1), "external");
        QCOMPARE(cell("runs", 1, 3), cell("runs", 0, 3));
        clickCell("runs", 0, 1);
        QTRY_COMPARE(bench().current()->number, 1);
    }

    void theLeakagePageExplainsAndIgnoresAProxy() {
        openFilesAndGiveRoles();
        chooseMethod("raw");
        click("train");
        settle();
        the<QTabWidget>("pages").setCurrentIndex(2);
        QCOMPARE(cell("threats", 0, 2) + cell("threats", 2, 2) + cell("proxies", 0, 1),
                 "LeaksNo leak foundproxy");
        clickCell("exposedPeople", 0, 0);
        QCOMPARE(bench().dataset()->ids[the<ProjectionPlot>("exposure").highlighted().at(0)],
                 cell("exposedPeople", 0, 3));
        auto& proxies = the<QTableView>("proxies");
        QTest::mouseClick(proxies.indexWidget(proxies.model()->index(0, 0)), Qt::LeftButton);
        settle();
        QCOMPARE(bench().plan().ignored, QStringList{"proxy"});
        GV_MENTIONS(the<QLabel>("leakageVerdict").text(), "None of 8 attackers");
    }

    void oneClickShowsTheExample() {
        click("openExample");
        QTRY_COMPARE_WITH_TIMEOUT(bench().runs().size(), 3U, patience);
        settle();
        GV_MENTIONS(_window->windowTitle(), "synthetic");
        QCOMPARE(cell("runs", 0, 2) + cell("runs", 1, 2) + cell("runs", 2, 2), "LeaksLeaksNo leak found");
        QVERIFY(_window->minimumSizeHint().width() <= 1366 && _window->minimumSizeHint().height() <= 700);
    }

    void theSliderPreviewsWhileDraggedAndAuditsOnRelease() {
        openFilesAndGiveRoles();
        auto& slider = the<QSlider>("strengthSlider");
        slider.setSliderDown(true);
        std::vector<double> leakages;
        for (const int position : {0, 70}) {
            slider.setSliderPosition(position);
            settle();
            QVERIFY(bench().runs().empty());
            GV_MENTIONS(the<QLabel>("verdict").text(), "Provisional");
            leakages.push_back(bench().current()->run.audit.leakage());
        }
        GV_BETWEEN(leakages[0] - leakages[1], 0.3, 0.5);
        slider.setSliderDown(false);
        settle();
        QCOMPARE(cell("runs", 0, 6), "strength=0.7");
        QVERIFY(!bench().current()->run.audit.provisional());
    }

    void searchesForTheBestRelease() {
        openFilesAndGiveRoles();
        the<QDoubleSpinBox>("mostLeakage").setValue(0.75);
        click("search");
        settle();
        GV_MENTIONS(the<QLabel>("message").text(), "within the limit of 0.75");
        QCOMPARE(bench().runs().size(), 1U);
    }

    void cancelStopsTrainingAndSoDoesClosing() {
        openFilesAndGiveRoles();
        chooseMethod("phine");
        the<QWidget>("phineForm").findChild<QDoubleSpinBox*>("epochs")->setValue(5000);
        int lastEpoch = 0;
        connect(&bench(), &Workbench::epochFinished, _window.get(),
                [&](const EpochLosses& losses) { lastEpoch = losses.epoch; });
        click("train");
        QTRY_VERIFY_WITH_TIMEOUT(lastEpoch > 0, patience);
        click("cancel");
        settle();
        QVERIFY(bench().runs().empty() && lastEpoch < 4999);
        click("train");
        QVERIFY(bench().busy());
        _window.reset();
    }

    void opensDroppedRecordsAndPicksACondition() {
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(writeRecords(_scratch))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(_window.get(), &enter);
        QApplication::sendEvent(_window.get(), &drop);
        settle();
        QVERIFY(the<QPushButton>("downloadModel").isVisible());
        QTest::keyClicks(&the<QLineEdit>("conditionSearch"), "whee");
        clickCell("conditions", 0, 2);
        pick("GENDER", ColumnModel::Role, "Sensitive");
        QCOMPARE(bench().plan().task, "Wheezing");
        click("continue");
        chooseMethod("phine");
        click("train");
        settle();
        QCOMPARE(the<QCustomPlot>("lossPlot").graphCount(), 4);
        QCOMPARE(cell("proxies", 0, 1), "Normal pregnancy");
    }

    void showsAnErrorAndTakesCorrections() {
        _window->openPaths({_scratch.write("odd.csv", "code,more;kind\nx,a;1\ny,b;2\nx,a;1\n")});
        settle();
        pick("kind", ColumnModel::Kind, "Category");
        QCOMPARE(bench().dataset()->column("kind").kind, ColumnKind::Category);
        const auto correct = [&](const QString& name, const QString& choice) {
            auto& box = the<QComboBox>(name);
            box.setCurrentText(choice);
            emit box.activated(box.currentIndex());
            settle();
        };
        correct("idColumn", "code,more");
        GV_MENTIONS(cell("dropped", 0, 0), "odd.csv, line 4");
        correct("separator", "Comma");
        QCOMPARE(cell("preview", 0, 2), "a;1");
        _window->openPaths({_scratch.write("bad.csv", "id,v\na,\"1\n")});
        settle();
        GV_MENTIONS(the<QLabel>("message").text(), "bad.csv, line 2");
    }
};

GV_SUITE(WindowTest);

} // namespace gv::test

#include "window_test.moc"
