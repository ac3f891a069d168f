#include "model/export/verification.h"
#include "model/report/charts.h"
#include "tests/support/window_driver.h"
#include "views/people/chosen_panel.h"
#include "views/plots/parallel_plot.h"
#include "views/plots/projection_plot.h"
#include "views/plots/tradeoff_plot.h"
#include "views/workspace/compare_view.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QMessageBox>
#include <QTextBrowser>

namespace gv::test {

class ProjectWindowTest : public WindowDriver {
    Q_OBJECT

    std::size_t runCount() const { return bench().shelf.records().size(); }

    void startSweep(const QString& strengths, int seeds) const {
        if (!the<QDialog>("sweepDialog").isVisible())
            click("sweepRound");
        the<QLineEdit>("strengthValues").setText(strengths);
        the<QSpinBox>("seeds").setValue(seeds);
        click("startSweep");
    }

    void answer(QMessageBox::StandardButton button) const {
        QTest::mouseClick(the<QMessageBox>().button(button), Qt::LeftButton);
        QTest::qWait(10);
    }

private slots:
    void aSweepFillsViewsThatShareOneSelection() {
        openWorkspace();
        startSweep("0, 2", 1);
        GV_MENTIONS(the<QLabel>("estimate").text(), "from 0 to 1");
        startSweep("0, 0.3, 0.8", 2);
        GV_MENTIONS(the<QLabel>("estimate").text(), "6 runs, roughly");
        finishSweep();
        QCOMPARE(the<RunTable>().model()->rowCount(), 4);
        QCOMPARE(runCell(2, "strength") + ' ' + runCell(2, RunModel::seed), "0.3 0, 1");
        GV_MENTIONS(runCell(2, "risk_inference"), "±");
        GV_MENTIONS(runCell(0, RunModel::reason), "is over the limit");
        const QAbstractItemModelTester tester(the<RunTable>().runs());
        the<QAbstractButton>("groupSeeds").click();
        QCOMPARE(the<RunTable>().model()->rowCount(), 7);

        auto& tradeoff = the<TradeoffPlot>();
        QTest::keyClicks(&the<QLineEdit>("runFilter"), "cohorts seed=0");
        QCOMPARE(tradeoff.runs().size(), 3U);
        choose("runColours", "By strength");
        tradeoff.replot();
        const RunRecord open = tradeoff.runs()[0];
        const QPointF mark(tradeoff.xAxis->coordToPixel(open.metric("risk_inference")),
                           tradeoff.yAxis->coordToPixel(open.metric("task_auc")));
        QTest::mouseClick(&tradeoff, Qt::LeftButton, {}, mark.toPoint());
        settle();
        QCOMPARE(chosenRun(), open.number);
        QCOMPARE(the<QDoubleSpinBox>("strength").value(), 0);
        drag(tradeoff, {{2, 2}, {mark.x() - 30, tradeoff.height() - 2.0}});
        settle();
        QCOMPARE(the<RunTable>().selectionModel()->selectedRows().size(), 2);
        const double width = tradeoff.xAxis->range().size();
        QTest::keyClick(&tradeoff, Qt::Key_Plus);
        clickRun(0);
        GV_NEAR(tradeoff.xAxis->range().size(), 0.8 * width, 1e-9);

        showTab("views", "Parameters");
        auto& parallel = the<ParallelPlot>();
        parallel.replot();
        drag(parallel, {parallel.pixelOn("strength", -0.05), parallel.pixelOn("strength", 0.5)});
        settle();
        QCOMPARE(the<RunTable>().selectionModel()->selectedRows().size(), 2);
    }

    void twoRunsStandSideBySide() {
        openWorkspace();
        train("cohorts");
        showTab("views", "Compare");
        QTRY_VERIFY_WITH_TIMEOUT(!the<CompareView>().busy(), patience);
        QCOMPARE(cell("comparison", 1, 1) + ' ' + cell("comparison", 1, 2), "raw cohorts");
        const auto percentAt = [&](const char* table, int row, int column) {
            return cell(table, row, column).chopped(1).toDouble();
        };
        GV_BETWEEN(percentAt("exposureChanges", 0, 2) - percentAt("exposureChanges", 0, 3), 50, 100);
        QCOMPARE(cell("columnsKept", 1, 0), "proxy");
        GV_BETWEEN(percentAt("columnsKept", 1, 1) - percentAt("columnsKept", 1, 2), 60, 100);
        QCOMPARE(the<DistributionPlot>().tables().size(), 2U);

        train("leace");
        choose("beside", "Beside: Run 2: cohorts");
        QTRY_VERIFY(the<ProjectionPlot>("before").scene().caption.startsWith("Run 2"));
        QTRY_COMPARE_WITH_TIMEOUT(the<DistributionPlot>().tables().size(), 3U, patience);
    }

    void aSweepPausesSurvivesClosingResumesAndCancels() {
        openWorkspace();
        startSweep("0..1:9", 20);
        QTRY_VERIFY_WITH_TIMEOUT(runCount() >= 3, patience);
        click("pauseSweep");
        GV_MENTIONS(the<QLabel>("sweepStatus").text(), "of 180 runs, paused");
        QTRY_VERIFY(the<RunTable>().model()->rowCount() >= 2);
        clickRun(0, RunModel::star);
        settle();
        the<RunTable>().model()->setData(runIndex(0, RunModel::name), "=1+1");
        settle();
        click("resumeSweep");
        QVERIFY(!_window->close());
        answer(QMessageBox::Save);
        answerFileDialog({_scratch.path("kept")});
        QVERIFY(!_window->isVisible());
        const std::size_t before = runCount();

        reopenWindow();
        QVERIFY(ProjectSlot::leftDrafts().isEmpty());
        _window->files().openPaths({Preferences().recent().first()});
        settle();
        GV_MENTIONS(_window->windowTitle(), "kept.graphveil");
        QVERIFY(runCount() >= before && bench().plan().task == "outcome");
        QCOMPARE(bench().shelf.current()->record.title(), "Run 1: =1+1");
        saveTable(the<RunTable>(), _scratch.path("runs.csv"));
        QTRY_VERIFY(contentOf(_scratch.path("runs.csv")).contains(",'=1+1,"));
        const std::size_t reopened = runCount();
        click("resumeSweep");
        QTRY_VERIFY_WITH_TIMEOUT(runCount() > reopened, patience);
        click("cancelSweep");
        settle();

        reopenWindow();
        _window->files().openPaths({_scratch.path("kept.graphveil")});
        settle();
        QVERIFY(runCount() > reopened && runCount() < 180 && bench().sweeps.status().open == 0);
        _window->files().openPaths({_scratch.write("bad.graphveil", "text")});
        settle();
        GV_MENTIONS(the<QLabel>("message").text(), "not a Graphveil project");
        QVERIFY(runCount() > reopened);
    }

    void unsavedRunsAreRecoveredUnlessDiscarded() {
        openWorkspace();
        QVERIFY(ProjectSlot::leftDrafts().isEmpty());
        click("train");
        reopenWindow();
        auto& offered = the<QListWidget>("recentProjects");
        GV_MENTIONS(offered.item(0)->text(), "Recover");
        emit offered.itemActivated(offered.item(0));
        settle();
        QCOMPARE(runCell(0, RunModel::decision), "Over your limits");
        _window->close();
        answer(QMessageBox::Discard);
        reopenWindow();
        QVERIFY(ProjectSlot::leftDrafts().isEmpty());
    }

    void peopleCanBeFoundAndLassoed() {
        openWorkspace();
        showTab("views", "People");
        the<QComboBox>("projection").setCurrentIndex(static_cast<int>(ProjectionKind::Attacker));
        settle();
        QTRY_VERIFY(!the<PeopleView>().busy());
        auto& after = the<ProjectionPlot>("after");
        after.replot();
        const double middle = after.xAxis->coordToPixel(0);
        drag(after, {{1, 1}, {middle, 1}, {middle, after.height() - 1.0}, {1, after.height() - 1.0}},
             Qt::ShiftModifier);
        GV_BETWEEN(static_cast<double>(the<ProjectionPlot>("before").highlighted().size()), 160, 240);
        QTRY_VERIFY(!the<ChosenPanel>().busy());
        GV_MENTIONS(cell("traits", 0, 0) + cell("traits", 1, 0), "proxy", "<b>secret");
        QTest::keyClicks(&the<QLineEdit>("personSearch"), "p17\r");
        QCOMPARE(after.highlighted(), Rows{17});
        const QByteArray svg = after.rendered("svg", after.figureStyle());
        QVERIFY(svg.contains("leakage 0.9") && svg.count("<circle") + svg.count("<ellipse") > 400);
        QVERIFY(after.rendered("pdf", after.figureStyle()).startsWith("%PDF"));
        QCOMPARE(QImage::fromData(after.rendered("png", after.figureStyle())).width(), 2 * after.width());
    }

    void goesFromFilesToBothPackages() {
        openFilesAndGiveRoles();
        the<QDoubleSpinBox>("inferenceLimit").setValue(0.9);
        the<QDoubleSpinBox>("reidentificationLimit").setValue(0.2);
        the<QAbstractButton>("getsTask").click();
        settle();
        const auto answerPackage = [&](const QString& folder) {
            the<QLineEdit>("packageFolder").setText(_scratch.path(folder));
            the<QCheckBox>("acceptUntested").setChecked(true);
            accept("packageDialog");
            GV_MENTIONS(the<QLabel>("message").text(), "Hand over only");
        };
        the<QAction>("shareAction").trigger();
        answerPackage("q1");
        the<QAction>("sendNewPeopleAction").trigger();
        answerFileDialog(
            {_scratch.write("later.csv", contentOf(_scratch.path("nodes.csv")).replace("\np", "\nq"))});
        answerPackage("q2");
        for (const QString package : {"q1", "q2"})
            GV_MENTIONS(verifyPackage(_scratch.path(package)), "intact: 7 files", "400 people");
    }

    void everyWayOutLeadsThroughTheDoor() {
        openWorkspace();
        the<QAction>("saveProjectAction").trigger();
        answerFileDialog({_scratch.path("door")});
        const auto tryEachWay = [&] {
            showTab("pages", "Workspace");
            click("shareRun");
            the<QLineEdit>("packageFolder").setText(_scratch.path("door-package"));
            emit the<QDialog>("packageDialog").findChild<QDialogButtonBox*>()->accepted();
            settle();
            the<QAction>("exportAction").trigger();
            the<QLineEdit>("exportPath").setText(_scratch.path("door-release.csv"));
            emit the<QDialog>("exportDialog").findChild<QDialogButtonBox*>()->accepted();
            settle();
            the<QAbstractButton>("forRecipient").setChecked(true);
            showTab("pages", "Report");
            settle();
        };
        tryEachWay();
        GV_MENTIONS(the<QTextBrowser>("reportPreview").toPlainText(), "Run 1 was refused", "would pass with");
        QVERIFY(!the<QPushButton>("savePdf").isEnabled() &&
                QDir(_scratch.path()).entryList({"door-*"}).isEmpty());

        bench().assessFor({.limits = {{"inference", 1}, {"reidentification", 1}}});
        settle();
        tryEachWay();
        click("savePdf");
        answerFileDialog({_scratch.path("door-report")});
        QCOMPARE(Project(_scratch.path("door.graphveil")).ledger().sendings.size(), 3U);
        for (const char* pdf : {"door-report.pdf", "door-package/send/report.pdf"}) {
            GV_MENTIONS(textOfPdf(_scratch.path(pdf)), "Within your limits");
            QVERIFY(!textOfPdf(_scratch.path(pdf))
                         .contains(QRegularExpression(R"(\bp\d+\b|--seed|nodes\.csv|/tmp/)")));
        }
    }

    void aSharedPictureDoesNotChangeWithOnePersonsClass() {
        Labels labels{"secret", {"a", "b", "rare"}, {std::vector<int>(300, 0), 3}};
        labels.classes.of[0] = 1;
        const SharedPicture picture = pictureOf({Random(0, "points").normal(300, 2)});
        const OutlinedPicture outlined{
            picture, densityContours(picture->projection.points, labels.classes, picture->frame)};
        const auto drawn = [&](int label, bool withPoints) {
            labels.classes.of[0] = label;
            return projectionChart(outlined, labels, {}, withPoints);
        };
        QVERIFY(drawn(1, true) != drawn(2, true));
        QVERIFY(drawn(1, false) == drawn(2, false));
    }

    void theReportIsPreviewedAndSaved() {
        openWorkspace();
        applyTheme(Theme::Dark);
        QTRY_VERIFY(the<TradeoffPlot>().toPixmap().toImage().pixelColor(1, 1).lightness() < 60);
        showTab("pages", "Report");
        QTRY_VERIFY_WITH_TIMEOUT(the<QPushButton>("savePdf").isEnabled(), patience);
        GV_MENTIONS(the<QTextBrowser>().toPlainText(), "their \"<b>secret\"", "--seed 0");
        click("savePdf");
        answerFileDialog({_scratch.path("report")});
        QVERIFY(contentOf(_scratch.path("report.pdf")).startsWith("%PDF"));
        click("saveHtml");
        answerFileDialog({_scratch.path("report.html")});
        const QByteArray html = contentOf(_scratch.path("report.html"));
        QVERIFY(html.contains("&lt;b&gt;secret"));
        QCOMPARE(
            QImage::fromData(QByteArray::fromBase64(html.mid(html.indexOf("base64,") + 7).split('\'')[0]))
                .pixelColor(1, 1),
            Qt::white);
        applyTheme(Theme::Light);
    }
};

GV_SUITE(ProjectWindowTest);

} // namespace gv::test

#include "project_window_test.moc"
