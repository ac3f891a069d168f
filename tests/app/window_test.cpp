#include "model/io/vectors/embedding_file.h"
#include "tests/support/window_driver.h"
#include "views/plots/tradeoff_plot.h"
#include "views/workspace/method_panel.h"

namespace gv::test {

class WindowTest : public WindowDriver {
    Q_OBJECT

private slots:
    void goesFromOpeningFilesToExport() {
        openWorkspace();
        GV_MENTIONS(the<QPlainTextEdit>("warnings").toPlainText(), "\"proxy\" alone gives away");
        GV_MENTIONS(the<QLabel>("verdict").text(), "Run 1, unprotected: Over your limits");

        QStringList states;
        connect(&bench().shelf, &RunShelf::currentChanged, _window.get(), [&] {
            states << runCell(1, RunModel::decision) +
                          (the<QPushButton>("shareRun").isEnabled() ? ", offered" : "");
        });
        chooseMethod("dp-gcn");
        the<QDoubleSpinBox>("beta").setValue(0);
        train("dp-gcn");
        QCOMPARE(states, (QStringList{"Provisional", "Over your limits, offered"}));
        QCOMPARE(runCell(1, "beta"), "0");
        GV_MENTIONS(the<QLabel>("verdictWords").text(), "\"<b>secret\"");

        the<QAction>("exportAction").trigger();
        the<QLineEdit>("exportPath").setText(_scratch.path("exported.csv"));
        QVERIFY(the<QCheckBox>("pseudonyms").isChecked());
        the<QCheckBox>("exportPrivate").click();
        accept("exportDialog", QDialogButtonBox::Save);
        QVERIFY(readEmbedding(_scratch.path("exported.csv"), bench().dataset()->ids).vectors ==
                bench().shelf.current()->run.release->vectors);

        the<QAction>("auditEmbeddingAction").trigger();
        answerFileDialog({_scratch.path("exported.csv")});
        QCOMPARE(runCell(2, RunModel::method), "exported.csv");
        QCOMPARE(bench().shelf.records()[2].metric("leakage"), bench().shelf.records()[1].metric("leakage"));
        QTRY_VERIFY(the<ProjectionPlot>("before").scene().caption.startsWith("The features, leakage 0.9"));
        QVERIFY(bench().shelf.current()->pictures.before != bench().shelf.current()->pictures.after);
        QVERIFY(!the<QCustomPlot>("lossPlot").isVisible());

        // The chosen run brings back its settings, and its losses from the project.
        the<QDoubleSpinBox>("beta").setValue(9);
        chooseMethod("phine");
        clickRun(1);
        QCOMPARE(the<MethodPanel>().recipe(), bench().shelf.current()->record.recipe);
        QVERIFY(the<QCustomPlot>("lossPlot").isVisible());
        QCOMPARE(the<QCustomPlot>("lossPlot").graph(0)->dataCount(), 200);
    }

    void whyNamesAProxyThatCanBeLeftOut() {
        openWorkspace();
        click("why");
        settle();
        QCOMPARE(bench().shelf.current()->leak->why.at(0).name, "proxy");
        clickCell("exposedPeople", 0, 0);
        QCOMPARE(bench().dataset()->ids[the<ProjectionPlot>("exposure").highlighted().at(0)],
                 cell("exposedPeople", 0, 0));
        the<QPushButton>("ignoreCarrier").menu()->actions().at(0)->trigger();
        settle();
        QCOMPARE(bench().plan().ignored, QStringList{"proxy"});
        showTab("views", "Threats");
        GV_BETWEEN(cell("threats", 0, 2).left(5).toDouble(), 0.5, 0.62);

        showTab("views", "Runs");
        clickRun(0);
        QVERIFY(bench().plan().ignored.isEmpty());
    }

    void tickingAKnownColumnAssessesTheSameReleaseAgain() {
        openWorkspace();
        showTab("views", "Threats");
        GV_MENTIONS(the<QLabel>("verdictWords").text(), "Anyone who has");
        const Matrix before = bench().shelf.current()->run.release->vectors;
        the<QListWidget>("tickedColumns")
            .findItems("feature", Qt::MatchExactly)
            .at(0)
            ->setCheckState(Qt::Checked);
        settle();
        const Run& run = bench().shelf.current()->run;
        QCOMPARE(findingOf(run.audit.assessment, "inference", Assumption::Declared).knows.columns,
                 QStringList{"feature"});
        GV_MENTIONS(the<QLabel>("verdictWords").text(), "knows a person's \"feature\"");
        QVERIFY(run.release->vectors == before);
        QCOMPARE(the<QComboBox>("recipientKnows").currentIndex(), 1);
        QCOMPARE(bench().shelf.records().size(), 1U);
    }

    void privateLinksAreAnAxisOfTheTradeoff() {
        openFilesAndGiveRoles();
        click("studyOptions");
        the<QAbstractButton>("privateLinks").click();
        click("studyOptionsClose");
        settle();
        click("continue");
        settle();
        QCOMPARE(bench().shelf.current()->run.study->linkDraw->epsilon, 1);
        bench().startSweep({.methods = {"raw"}, .axes = {{linkEpsilonKey, "4"}}});
        finishSweep();
        choose("xFigure", metricNamed(linkEpsilonKey).label);
        QVERIFY(the<TradeoffPlot>().xAxis->range().contains(1) &&
                the<TradeoffPlot>().xAxis->range().contains(4));
        QCOMPARE(runCell(1, linkEpsilonKey).toDouble(), 4);
    }

    void oneClickShowsTheExample() {
        click("openExample");
        QTRY_COMPARE_WITH_TIMEOUT(bench().shelf.records().size(), 3U, patience);
        settle();
        GV_MENTIONS(_window->windowTitle(), "synthetic");
        QCOMPARE(runCell(0, RunModel::decision) + runCell(1, RunModel::decision) +
                     runCell(2, RunModel::decision),
                 "Over your limitsOver your limitsWithin your limits");
        QVERIFY(_window->minimumSizeHint().width() <= 1366 && _window->minimumSizeHint().height() <= 700);
    }

    void theSliderPreviewsWhileDraggedAndAuditsOnRelease() {
        openWorkspace();
        auto& slider = the<QSlider>("strengthSlider");
        slider.setSliderDown(true);
        std::vector<double> leakages;
        for (const int position : {0, 70}) {
            slider.setSliderPosition(position);
            settle();
            QCOMPARE(bench().shelf.records().size(), 1U);
            QCOMPARE(the<QLabel>("verdict").text(), "Preview");
            QVERIFY(std::ranges::all_of(the<TradeoffPlot>().runs(), &RunRecord::provisional));
            leakages.push_back(bench().shelf.current()->run.audit.leakage());
        }
        GV_BETWEEN(leakages[0] - leakages[1], 0.3, 0.5);
        slider.setSliderDown(false);
        settle();
        QCOMPARE(runCell(1, "strength"), "0.7");
        QVERIFY(std::ranges::none_of(the<TradeoffPlot>().runs(), &RunRecord::provisional));
        QVERIFY(!bench().shelf.current()->run.audit.provisional());
    }

    void searchesForTheBestRelease() {
        openFilesAndGiveRoles();
        the<QDoubleSpinBox>("inferenceLimit").setValue(0.7);
        settle();
        the<QAction>("searchAction").trigger();
        settle();
        GV_MENTIONS(the<QLabel>("message").text(), "the most useful within your limits is");
        QCOMPARE(bench().shelf.records().size(), 1U);
    }

    void cancelStopsTrainingAndSoDoesClosing() {
        openWorkspace();
        chooseMethod("phine");
        the<QWidget>("phineForm").findChild<QDoubleSpinBox*>("epochs")->setValue(5000);
        int lastEpoch = 0;
        connect(&bench(), &Workbench::epochFinished, _window.get(),
                [&](const EpochLosses& losses) { lastEpoch = losses.epoch; });
        click("train");
        QTRY_VERIFY_WITH_TIMEOUT(lastEpoch > 0, patience);
        click("cancel");
        settle();
        QVERIFY(bench().shelf.records().size() == 1 && lastEpoch < 4999);
        click("train");
        QVERIFY(bench().busy());
        _window.reset();
    }

    void opensDroppedRecordsAndPicksACondition() {
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(writeRecords(_scratch))});
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(_window.get(), &enter);
        QApplication::sendEvent(_window.get(), &drop);
        settle();
        QVERIFY(!the<QPushButton>("downloadModel").isHidden());
        QTest::keyClicks(&the<QLineEdit>("conditionSearch"), "whee");
        clickCell("conditions", 0, 2);
        pick("GENDER", ColumnModel::Role, "Sensitive");
        QCOMPARE(bench().plan().task, "Wheezing");
        click("continue");
        settle();
        click("why");
        settle();
        QCOMPARE(bench().shelf.current()->leak->why.at(0).name, "Normal pregnancy");
        train("phine");
        QCOMPARE(the<QCustomPlot>("lossPlot").graphCount(), 4);
    }

    void showsAnErrorAndTakesCorrections() {
        _window->files().openPaths({_scratch.write("odd.csv", "code,more;kind\nx,a;1\ny,b;2\nx,a;1\n")});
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
        _window->files().openPaths({_scratch.write("bad.csv", "id,v\na,\"1\n")});
        settle();
        GV_MENTIONS(the<QLabel>("message").text(), "bad.csv, line 2");
    }
};

GV_SUITE(WindowTest);

} // namespace gv::test

#include "window_test.moc"
#include <QCheckBox>
#include <QListWidget>
