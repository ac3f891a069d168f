#include "tests/support/window_driver.h"

#include <QMenu>

#include <QMimeData>

#include <QSpinBox>

namespace gv::test {

class DataWindowTest : public WindowDriver {
    Q_OBJECT

    void drop(const QStringList& paths) const {
        QMimeData dropped;
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls << QUrl::fromLocalFile(path);
        dropped.setUrls(urls);
        QDropEvent event({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(_window.get(), &enter);
        QApplication::sendEvent(_window.get(), &event);
        settle();
    }

    void trainCohorts() const {
        click("continue");
        settle();
        train("cohorts");
        QVERIFY(bench().shelf.current());
    }

private slots:
    void theFilesOfTwitchReachAResult() {
        GV_NEEDS_SHARED("data/twitch");
        const QString folder = sharedPath("data/twitch/");
        drop({folder + "PTBR.json", folder + "PTBR_edges.csv", folder + "PTBR_target.csv"});
        click("importOptions");
        QVERIFY(the<QComboBox>("firstEnd").isVisible());
        click("importOptionsClose");
        QCOMPARE(the<QLabel>("dataSummary").text(), "1912 people, 31299 edges, 6 columns");
        pick("partner", ColumnModel::Role, "Task");
        pick("mature", ColumnModel::Role, "Sensitive");
        trainCohorts();
        GV_BETWEEN(bench().shelf.current()->run.audit.utility.auc, 0.9, 1);
    }

    void everyCorrectionIsAtHandAfterAnError() {
        drop({_scratch.write("users.csv", "user_id,code,age\n1,x,30\n2,y,40\n3,z,50\n"),
              _scratch.write("ratings.csv", "user_id,item_id,rating\n1,2,5\n3,2,4\n")});
        GV_MENTIONS(the<QLabel>("message").text(), "item_id", "Import options");
        QVERIFY(!the<QLabel>("message").text().contains("--"));
        click("importOptions");
        QVERIFY(the<QComboBox>("idColumn").findText("code") >= 0);
        the<QAbstractButton>("things").click();
        settle();
        QCOMPARE(the<QLabel>("dataSummary").text(), "3 people, 2 edges, 2 columns, 1 things");
        the<QAbstractButton>("weighted").click();
        settle();
        QCOMPARE(bench().dataset()->graph.weights(), (std::vector{5.0F, 4.0F}));
        choose("secondEnd", "3: rating");
        QCOMPARE(bench().dataset()->texts.size(), 2U);
        choose("header", "None");
        QCOMPARE(bench().dataset()->people(), 4);
    }

    void hidesAConditionAndPredictsALaterOne() {
        GV_NEEDS_SHARED("data/synthea");
        drop({sharedPath("data/synthea")});
        QTest::keyClicks(&the<QComboBox>("indexDate"), "2010-01-01\r");
        settle();
        the<QSpinBox>("window").setValue(3650);
        settle();
        the<QLineEdit>("conditionSearch").setText("Prediabetes");
        clickCell("conditions", 0, 2);
        the<QComboBox>("conditionPurpose").setCurrentIndex(1);
        the<QLineEdit>("conditionSearch").setText("Miscarriage");
        click("hideListed");
        settle();
        QCOMPARE(bench().plan().task, "Prediabetes");
        QVERIFY(bench().plan().sensitive.value(0).startsWith("Miscarriage"));
        QVERIFY(bench().study()->texts.filter("Miscarriage").isEmpty());

        StudyPlan plan = bench().plan();
        plan.ignoredTexts = QStringList{"Hypertension", "Diabetes"};
        bench().setPlan(plan);
        QMenu* menu = the<QPushButton>("restoreTexts").menu();
        emit menu->aboutToShow();
        menu->actions().at(1)->trigger();
        settle();
        QCOMPARE(bench().plan().ignoredTexts, QStringList{"Diabetes"});
        trainCohorts();
        QVERIFY(bench().shelf.current()->run.audit.assessment.decision().has_value());
    }
};

GV_SUITE(DataWindowTest);

} // namespace gv::test

#include "data_window_test.moc"
