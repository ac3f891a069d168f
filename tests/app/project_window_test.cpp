#include "model/export/verification.h"
#include "model/report/charts.h"
#include "tests/support/window_driver.h"
#include "views/plots/parallel_plot.h"
#include "views/plots/projection_plot.h"
#include "views/plots/tradeoff_plot.h"

#include <QCheckBox>
#include <QMessageBox>
#include <QTextBrowser>

namespace gv::test {

class ProjectWindowTest : public WindowDriver {
    Q_OBJECT

    std::size_t runCount() const { return bench().shelf.records().size(); }

    void startSweep(const QString& strengths, int seeds) const {
        the<QTabWidget>("planning").setCurrentIndex(1);
        the<QLineEdit>("strengthValues").setText(strengths);
        the<QSpinBox>("seeds").setValue(seeds);
        click("startSweep");
    }

    void finishSweep() const {
        settle();
        QTRY_COMPARE_WITH_TIMEOUT(bench().sweeps.status().open, 0, patience);
        QTRY_COMPARE(the<RunTable>().model()->rowCount(), static_cast<int>(runCount()));
        settle();
    }

    void answer(QMessageBox::StandardButton button) const {
        QTest::mouseClick(the<QMessageBox>().button(button), Qt::LeftButton);
        QTest::qWait(10);
    }

    static void drag(QWidget& widget, const QList<QPointF>& path, Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(&widget, Qt::LeftButton, keys, path.first().toPoint());
        for (const QPointF point : path) {
            QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, Qt::LeftButton, keys);
            QApplication::sendEvent(&widget, &move);
        }
        QTest::mouseRelease(&widget, Qt::LeftButton, keys, path.last().toPoint());
    }

private slots:
    void aSweepFillsViewsThatShareOneSelection() {
        openFilesAndGiveRoles();
        startSweep("0, 2", 1);
        GV_MENTIONS(the<QLabel>("estimate").text(), "from 0 to 1");
        startSweep("0, 0.3, 0.8", 1);
        GV_MENTIONS(the<QLabel>("estimate").text(), "4 runs, roughly");
        finishSweep();
        the<RunTable>().sortByColumn(RunTable::Leakage, Qt::AscendingOrder);
        // Both hide the secret, so chance decides which comes first.
        QCOMPARE((QSet{cell("runs", 0, RunTable::Changes), cell("runs", 1, RunTable::Changes)}),
                 (QSet<QString>{"strength=0.3", "strength=0.8"}));

        auto& tradeoff = the<TradeoffPlot>();
        tradeoff.replot();
        const RunRecord& best = bench().shelf.records()[2];
        QTest::mouseClick(&tradeoff, Qt::LeftButton, {},
                          QPointF(tradeoff.xAxis->coordToPixel(best.metric("risk_inference")),
                                  tradeoff.yAxis->coordToPixel(best.metric("task_auc")))
                              .toPoint());
        settle();
        QCOMPARE(bench().shelf.current()->record.number, 3);

        showTab("views", "All parameters");
        auto& parallel = the<ParallelPlot>();
        parallel.replot();
        drag(parallel, {parallel.pixelOn("strength", -0.05), parallel.pixelOn("strength", 0.5)});
        settle();
        QCOMPARE(the<RunTable>().selectionModel()->selectedRows().size(), 2);
        showTab("views", "Compare");
        QCOMPARE(cell("comparison", 1, 0) + cell("comparison", 1, 1) + cell("comparison", 1, 2),
                 "strength00.3");
    }

    void aSweepPausesSurvivesClosingResumesAndCancels() {
        openFilesAndGiveRoles();
        startSweep("0..1:9", 20);
        QTRY_VERIFY_WITH_TIMEOUT(runCount() >= 2, patience);
        click("pauseSweep");
        GV_MENTIONS(the<QLabel>("sweepStatus").text(), "of 200 runs, paused");
        QTRY_VERIFY(the<RunTable>().model()->rowCount() >= 2);
        clickCell("runs", 0, RunTable::Star);
        settle();
        the<RunTable>().model()->setData(the<RunTable>().model()->index(0, RunTable::Name), "=1+1");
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
        QVERIFY(runCount() > reopened && runCount() < 200 && bench().sweeps.status().open == 0);
        _window->files().openPaths({_scratch.write("bad.graphveil", "text")});
        settle();
        GV_MENTIONS(the<QLabel>("message").text(), "not a Graphveil project");
        QVERIFY(runCount() > reopened);
    }

    void unsavedRunsAreRecoveredUnlessDiscarded() {
        trainRaw();
        QVERIFY(ProjectSlot::leftDrafts().isEmpty());
        click("train");
        reopenWindow();
        auto& offered = the<QListWidget>("recentProjects");
        GV_MENTIONS(offered.item(0)->text(), "Recover");
        emit offered.itemActivated(offered.item(0));
        settle();
        QCOMPARE(cell("runs", 0, RunTable::State), "Over your limits");
        _window->close();
        answer(QMessageBox::Discard);
        reopenWindow();
        QVERIFY(ProjectSlot::leftDrafts().isEmpty());
    }

    void peopleCanBeFoundAndLassoed() {
        trainRaw();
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
        GV_MENTIONS(cell("traits", 0, 2) + cell("traits", 1, 2), "proxy", "<b>secret");
        QTest::keyClicks(&the<QLineEdit>("personSearch"), "p17\r");
        QCOMPARE(after.highlighted(), Rows{17});
        const QByteArray svg = after.rendered("svg", after.figureStyle());
        QVERIFY(svg.contains("leakage 0.9") && svg.count("<circle") + svg.count("<ellipse") > 400);
        QVERIFY(after.rendered("pdf", after.figureStyle()).startsWith("%PDF"));
        QCOMPARE(QImage::fromData(after.rendered("png", after.figureStyle())).width(), 2 * after.width());
    }

    void goesFromFilesToBothPackages() {
        openFilesAndGiveRoles();
        the<QTabWidget>("pages").setCurrentIndex(0);
        the<QDoubleSpinBox>("inferenceLimit").setValue(0.9);
        the<QDoubleSpinBox>("reidentificationLimit").setValue(0.2);
        click("getsTask");
        settle();
        const auto answerPackage = [&](const QString& folder) {
            the<QLineEdit>("packageFolder").setText(_scratch.path(folder));
            the<QCheckBox>("acceptUntested").setChecked(true);
            QTest::mouseClick(
                the<QDialog>("packageDialog").findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                Qt::LeftButton);
            settle();
            GV_MENTIONS(the<QLabel>("message").text(), "Hand over only");
        };
        click("share");
        answerPackage("q1");
        the<QAction>("sendNewPeopleAction").trigger();
        answerFileDialog(
            {_scratch.write("later.csv", contentOf(_scratch.path("nodes.csv")).replace("\np", "\nq"))});
        answerPackage("q2");
        for (const QString package : {"q1", "q2"})
            GV_MENTIONS(verifyPackage(_scratch.path(package)), "intact: 7 files", "400 people");
    }

    void everyWayOutLeadsThroughTheDoor() {
        trainRaw();
        the<QAction>("saveProjectAction").trigger();
        answerFileDialog({_scratch.path("door")});
        const auto tryEachWay = [&] {
            the<QTabWidget>("pages").setCurrentIndex(1);
            click("shareRun");
            the<QLineEdit>("packageFolder").setText(_scratch.path("door-package"));
            emit the<QDialog>("packageDialog").findChild<QDialogButtonBox*>()->accepted();
            settle();
            click("export");
            the<QLineEdit>("exportPath").setText(_scratch.path("door-release.csv"));
            emit the<QDialog>("exportDialog").findChild<QDialogButtonBox*>()->accepted();
            settle();
            the<QAbstractButton>("forRecipient").setChecked(true);
            the<QTabWidget>("pages").setCurrentIndex(3);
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
        trainRaw();
        applyTheme(Theme::Dark);
        QTRY_VERIFY(the<TradeoffPlot>().toPixmap().toImage().pixelColor(1, 1).lightness() < 60);
        the<QTabWidget>("pages").setCurrentIndex(3);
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
