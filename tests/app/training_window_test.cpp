#include "tests/support/window_driver.h"
#include "views/workspace/sweep_dialog.h"

namespace gv::test {

class TrainingWindowTest : public WindowDriver {
    Q_OBJECT

private slots:
    void previewsLeaveNoTraceInTheFinishedRun_data() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("parameter");
        QTest::newRow("dp-gcn") << "dp-gcn"
                                << "beta";
        QTest::newRow("phine") << "phine"
                               << "attacker";
    }

    void previewsLeaveNoTraceInTheFinishedRun() {
        QFETCH(const QString, method);
        QFETCH(const QString, parameter);
        openWorkspace();
        chooseMethod(method);
        auto& slider = the<QSlider>(parameter + "Slider");
        slider.setSliderDown(true);
        for (const int position : {0, 90}) {
            const SharedRun before = bench().shelf.current();
            slider.setSliderPosition(position);
            settle();
            QVERIFY(bench().shelf.current() != before && bench().shelf.records().size() == 1);
        }
        slider.setSliderDown(false);
        settle();
        const Run& run = bench().shelf.current()->run;
        QVERIFY(run.release->vectors ==
                trainRun(makeStudy(bench().dataset(), bench().plan()), run.recipe).release->vectors);

        auto& scrubber = the<QSlider>("epochSlider");
        const auto& after = the<ProjectionPlot>("after");
        QVERIFY(scrubber.isVisible() && scrubber.maximum() > 0);
        QTest::keyClick(&scrubber, Qt::Key_Home);
        QTRY_VERIFY(after.scene().caption.startsWith(method + ", epoch 1 of"));
        QTest::keyClick(&scrubber, Qt::Key_End);
        QTRY_VERIFY(after.scene().caption.startsWith("Run 2"));
    }

    void aDefaultRunThatMissesALimitIsFollowedByAStrongerOne() {
        Random random(1, "people");
        QByteArray nodes = "secret,first,second\n";
        for (int row = 0; row < 3200; ++row) {
            const int secret = random.below(2);
            const double first = random.normal();
            nodes += fill(QStringLiteral("%1,%2,%3\n"), secret, first, random.normal()).toUtf8();
        }
        _scratch.write("many.csv", nodes);
        _window->files().openPaths({_scratch.path("many.csv")});
        settle();
        bench().setPlan({.sensitive = {"secret"}, .recipient = {.limits = {{"reidentification", 0.025}}}});
        settle();
        click("continue");
        settle();
        chooseMethod("cohorts");
        const int usual = the<QSlider>("strengthSlider").value();
        click("train");
        settle();
        QCOMPARE(runCell(1, RunModel::method), runCell(2, RunModel::method));
        QCOMPARE(chosenRun(), 3);
        QCOMPARE(bench().shelf.current()->run.audit.assessment.decision(), Outcome::WithinLimits);
        QVERIFY(the<QSlider>("strengthSlider").value() > usual);
    }

    void aPapersSweepShowsWhatMattersAndItsRunsCanBeDeleted() {
        openWorkspace();
        the<QAction>("sweepAction").trigger();
        auto& presets = the<QComboBox>("sweepPreset");
        for (int place = 0; place < presets.count(); ++place) {
            emit presets.activated(place);
            QVERIFY2(the<QPushButton>("startSweep").isEnabled(), qPrintable(the<QLabel>("estimate").text()));
        }
        QCOMPARE(the<QLabel>("attackerHeading").text(), "Vary for phine");
        emit presets.activated(presets.findText("DP-GCN, Figure 5: beta"));
        the<QLineEdit>("betaValues").setText("0.1, 10");
        the<QSpinBox>("seeds").setValue(2);
        QCOMPARE(the<SweepDialog>().plan().fixed.value("preset"), "paper");
        click("startSweep");
        finishSweep();
        the<QAbstractButton>("groupSeeds").click();
        showTab("views", "Parameters");
        QCOMPARE(the<QTableView>("importance").model()->headerData(1, Qt::Horizontal), "beta");
        QVERIFY(cell("importance", 0, 1).endsWith('%'));

        showTab("views", "Runs");
        clickRun(1);
        const int number = bench().shelf.current()->record.number;
        the<QAction>("deleteRunsAction").trigger();
        settle();
        QVERIFY(the<RunTable>().model()->rowCount() == 4 && bench().shelf.current()->record.number != number);
        the<QAction>("undoAction").trigger();
        settle();
        bench().shelf.choose(number);
        settle();
        QCOMPARE(bench().shelf.current()->record.number, number);

        bench().shelf.remove({number});
        settle();
        bench().saveProject(_scratch.path("fewer.graphveil"));
        settle();
        reopenWindow();
        _window->files().openPaths({_scratch.path("fewer.graphveil")});
        settle();
        QVERIFY(bench().shelf.records().size() == 4 && bench().sweeps.status().open == 0);
        GV_FAILS(bench().shelf.slot()->project().run(number), "is missing");
    }

    void theRunsAreSavedWithTheColumnsOfASweep() {
        openWorkspace();
        the<QAction>("saveRunsAction").trigger();
        answerFileDialog({_scratch.path("listed.csv")});
        QCOMPARE(runCli({"sweep", "--nodes", _scratch.path("nodes.csv"), "--edges",
                         _scratch.path("edges.txt"), "--task", "outcome", "--sensitive", "<b>secret",
                         "--method", "raw", "--out", _scratch.path("swept")})
                     .code,
                 0);
        QTRY_COMPARE(contentOf(_scratch.path("listed.csv")), contentOf(_scratch.path("swept/runs.csv")));
    }
};

GV_SUITE(TrainingWindowTest);

} // namespace gv::test

#include "training_window_test.moc"
