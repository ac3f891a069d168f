#include "model/io/vectors/embedding_file.h"
#include "tests/support/window_driver.h"

namespace gv::test {

class WindowTest : public WindowDriver {
    Q_OBJECT

private slots:
    void goesFromOpeningFilesToExport() {
        openFilesAndGiveRoles();
        GV_MENTIONS(the<QPlainTextEdit>("warnings").toPlainText(), "\"proxy\" alone gives away");
        QStringList states;
        connect(&bench().shelf, &RunShelf::currentChanged, _window.get(), [&] {
            states << cell("runs", 0, RunTable::State) +
                          (the<QPushButton>("export").isEnabled() ? ", exportable" : "");
        });
        chooseMethod("dp-gcn");
        the<QDoubleSpinBox>("beta").setValue(0);
        click("train");
        settle();
        QCOMPARE(states, (QStringList{"Provisional", "Over your limits, exportable"}));
        QCOMPARE(cell("runs", 0, RunTable::Changes), "beta=0");
        QCOMPARE(the<QCustomPlot>("lossPlot").graph(0)->dataCount(), 200);
        GV_MENTIONS(the<QLabel>("verdict").text(), "Over your limits", "\"<b>secret\"");
        QCOMPARE(the<QLabel>("verdict").textFormat(), Qt::PlainText);

        click("export");
        settle();
        the<QLineEdit>("exportPath").setText(_scratch.path("exported.csv"));
        QVERIFY(the<QCheckBox>("pseudonyms").isChecked());
        the<QCheckBox>("exportPrivate").click();
        QTest::mouseClick(
            the<QDialog>("exportDialog").findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save),
            Qt::LeftButton);
        settle();
        QVERIFY(readEmbedding(_scratch.path("exported.csv"), bench().dataset()->ids).vectors ==
                bench().shelf.current()->run.release->vectors);

        the<QAction>("auditEmbeddingAction").trigger();
        answerFileDialog({_scratch.path("exported.csv")});
        QCOMPARE(cell("runs", 1, RunTable::MethodName), "exported.csv");
        QCOMPARE(cell("runs", 1, RunTable::Leakage), cell("runs", 0, RunTable::Leakage));
        clickCell("runs", 0, RunTable::MethodName);
        QTRY_COMPARE(bench().shelf.current()->record.number, 1);
    }

    void theLeakagePageExplainsAndIgnoresAProxy() {
        openFilesAndGiveRoles();
        chooseMethod("raw");
        click("train");
        settle();
        the<QTabWidget>("pages").setCurrentIndex(2);
        GV_BETWEEN(cell("threats", 0, 2).left(5).toDouble(), 0.95, 1);
        QCOMPARE(cell("proxies", 0, 1), "proxy");
        clickCell("exposedPeople", 0, 0);
        QCOMPARE(bench().dataset()->ids[the<ProjectionPlot>("exposure").highlighted().at(0)],
                 cell("exposedPeople", 0, 3));
        auto& proxies = the<QTableView>("proxies");
        QTest::mouseClick(proxies.indexWidget(proxies.model()->index(0, 0)), Qt::LeftButton);
        settle();
        QCOMPARE(bench().plan().ignored, QStringList{"proxy"});
        GV_BETWEEN(cell("threats", 0, 2).left(5).toDouble(), 0.5, 0.62);
    }

    void tickingAKnownColumnAssessesTheSameReleaseAgain() {
        openFilesAndGiveRoles();
        chooseMethod("raw");
        click("train");
        settle();
        the<QTabWidget>("pages").setCurrentIndex(2);
        GV_MENTIONS(the<QLabel>("decision").text(), "Over your limits", "Anyone who has");
        const Matrix before = bench().shelf.current()->run.release->vectors;
        the<QListWidget>("tickedColumns")
            .findItems("feature", Qt::MatchExactly)
            .at(0)
            ->setCheckState(Qt::Checked);
        settle();
        const Run& run = bench().shelf.current()->run;
        QCOMPARE(findingOf(run.audit.assessment, "inference", Assumption::Declared).knows.columns,
                 QStringList{"feature"});
        GV_MENTIONS(the<QLabel>("decision").text(), "knows a person's \"feature\"");
        QVERIFY(run.release->vectors == before);
        QCOMPARE(the<QComboBox>("recipientKnows").currentIndex(), 1);
        QCOMPARE(bench().shelf.records().size(), 1U);
    }

    void oneClickShowsTheExample() {
        click("openExample");
        QTRY_COMPARE_WITH_TIMEOUT(bench().shelf.records().size(), 3U, patience);
        settle();
        GV_MENTIONS(_window->windowTitle(), "synthetic");
        QCOMPARE(cell("runs", 0, RunTable::State) + cell("runs", 1, RunTable::State) +
                     cell("runs", 2, RunTable::State),
                 "Over your limitsOver your limitsWithin your limits");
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
            QVERIFY(bench().shelf.records().empty());
            GV_MENTIONS(the<QLabel>("verdict").text(), "Provisional");
            leakages.push_back(bench().shelf.current()->run.audit.leakage());
        }
        GV_BETWEEN(leakages[0] - leakages[1], 0.3, 0.5);
        slider.setSliderDown(false);
        settle();
        QCOMPARE(cell("runs", 0, RunTable::Changes), "strength=0.7");
        QVERIFY(!bench().shelf.current()->run.audit.provisional());
    }

    void searchesForTheBestRelease() {
        openFilesAndGiveRoles();
        the<QDoubleSpinBox>("inferenceLimit").setValue(0.7);
        settle();
        click("search");
        settle();
        GV_MENTIONS(the<QLabel>("message").text(), "that is within your limits is");
        QCOMPARE(bench().shelf.records().size(), 1U);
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
        QVERIFY(bench().shelf.records().empty() && lastEpoch < 4999);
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
        the<QTabWidget>("pages").setCurrentIndex(2);
        QCOMPARE(cell("proxies", 0, 1), "Normal pregnancy");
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
