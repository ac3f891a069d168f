#include "model/export/verification.h"
#include "tests/support/window_driver.h"

#include <QListWidget>
#include <QSlider>

namespace gv::test {

/// A researcher's whole path, on the papers' data, by the mouse.
class PathsWindowTest : public WindowDriver {
    Q_OBJECT

    /// Drags the handle so many pixels, and checks that a run with that one change follows.
    void moveSlider(const QString& key, int pixels) const {
        auto& slider = the<QSlider>(key + "Slider");
        const QMap<QString, double> before = bench().shelf.current()->record.parameters();
        const QPointF handle(
            7 + QStyle::sliderPositionFromValue(0, slider.maximum(), slider.value(), slider.width() - 15),
            slider.height() / 2.0);
        drag(slider, {handle, handle + QPointF(pixels / 2.0, 0), handle + QPointF(pixels, 0)});
        settle();
        QMap<QString, double> after = bench().shelf.current()->record.parameters();
        QVERIFY(chosenRun() > 0 && bench().shelf.current()->record.decision);
        QVERIFY2((after[key] - before[key]) * pixels > 0, qPrintable(key));
        after[key] = before[key];
        QCOMPARE(after, before);
    }

    /// Whether a package was written. Anything else must be a refusal.
    bool share(const QString& folder) const {
        click("shareRun");
        the<QLineEdit>("packageFolder").setText(_scratch.path(folder));
        accept("packageDialog");
        const bool sent = QFileInfo::exists(_scratch.path(folder + "/send"));
        [&] {
            GV_MENTIONS(the<QLabel>("message").text(),
                        sent ? QString("Hand over only")
                             : fill(QStringLiteral("Run %1 was refused"), chosenRun()));
            if (sent)
                GV_MENTIONS(verifyPackage(_scratch.path(folder)), "intact");
        }();
        return sent;
    }

    void finishThePath(const QString& method, const QString& parameter) const {
        const Recipe tuned = bench().shelf.current()->record.recipe;
        QVERIFY(!share(method + "-alone"));
        click("why");
        settle();
        showTab("views", "Runs");
        click("pin");
        QTest::keyClicks(&the<QLineEdit>("pinCaption"), "What <b>" + parameter + " does");
        accept("pinDialog");

        click("makeFit");
        settle();
        const RunRecord fit = bench().shelf.current()->record;
        QCOMPARE(fit.recipe.name(), method + "+cohorts");
        QCOMPARE(fit.recipe.steps[0], tuned.steps[0]);
        QCOMPARE(share(method + "-fit"), fit.decision == Outcome::WithinLimits);

        showTab("pages", "Report");
        QCOMPARE(the<QListWidget>("pins").count(), 1);
        for (const auto& [button, name] : {std::pair{"savePdf", ".pdf"}, {"saveHtml", ".html"}}) {
            click(button);
            answerFileDialog({_scratch.path(method + name)});
        }
        GV_MENTIONS(textOfPdf(_scratch.path(method + ".pdf")), "What <b>" + parameter + " does",
                    "The table of runs", "at each " + parameter, "Who is exposed, and why");
        GV_MENTIONS(contentOf(_scratch.path(method + ".html")), "What &lt;b&gt;" + parameter);
        if (fit.decision == Outcome::WithinLimits)
            QVERIFY(!textOfPdf(_scratch.path(method + "-fit/send/report.pdf")).contains("What <b>"));
    }

private slots:
    void alphaBetaAndGammaOnGerman() {
        GV_NEEDS_SHARED("data/german");
        // Five clicks to a first decision.
        click("openFiles");
        answerFileDialog({sharedPath("data/german/german.csv"), sharedPath("data/german/german_edges.txt")});
        tick("Gender", ColumnModel::Hide);
        tick("GoodCustomer", ColumnModel::Keep);
        click("continue");
        settle();
        GV_MENTIONS(the<QLabel>("verdict").text(), "Over your limits");

        choose("method", "DP-GCN");
        click("train");
        settle();
        for (const auto& [key, pixels] : {std::pair{"alpha", 30}, {"beta", 40}, {"gamma", -30}})
            moveSlider(key, pixels);
        finishThePath("dp-gcn", "beta");
    }

    void phinesWeightsOnSynthea() {
        GV_NEEDS_SHARED("data/synthea");
        click("openRecords");
        answerFileDialog({sharedPath("data/synthea")});
        QTest::keyClicks(&the<QLineEdit>("conditionSearch"), "Prediabetes");
        clickCell("conditions", 0, 2);
        tick("GENDER", ColumnModel::Hide);
        click("continue");
        settle();

        choose("method", "PHINE");
        click("train");
        settle();
        for (const auto& [key, pixels] : {std::pair{"attacker", -60}, {"utility", 30}, {"link", 20}})
            moveSlider(key, pixels);
        finishThePath("phine", "attacker");
    }
};

GV_SUITE(PathsWindowTest);

} // namespace gv::test

#include "paths_window_test.moc"
