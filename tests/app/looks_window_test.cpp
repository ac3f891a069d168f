#include "app/language.h"
#include "tests/support/window_driver.h"
#include "views/people/filter_panel.h"
#include "views/people/network_view.h"
#include "views/people/people_view.h"
#include "views/workspace/compare_view.h"

namespace gv::test {

/// Walks through every view, at two sizes and in both themes, in the language of GRAPHVEIL_LANGUAGE. If
/// GRAPHVEIL_PICTURES names a folder, it opens the project there, and saves a picture of each view.
class LooksWindowTest : public WindowDriver {
    Q_OBJECT

    const QString _pictures = qEnvironmentVariable("GRAPHVEIL_PICTURES");
    QString _prefix;
    QStringList _faults;

    static QString faultOf(const QWidget& widget) {
        const auto* label = qobject_cast<const QLabel*>(&widget);
        if (const auto* plot = qobject_cast<const QCustomPlot*>(&widget)) {
            // An axis that only names rows needs no title.
            for (const QCPAxis* axis : {plot->xAxis, plot->yAxis, plot->yAxis2})
                if (axis->visible() && axis->label().isEmpty() && !axis->rangeReversed())
                    return "an axis has no title";
            return plot->axisRect()->width() < 90 ? "the plot has no room" : "";
        }
        if (label != nullptr && label->wordWrap())
            return label->heightForWidth(label->width()) > label->height() && !label->text().isEmpty()
                       ? "its text is cut off"
                       : "";
        // A line of the user's own text may end in an ellipsis.
        const bool mustFit = widget.inherits("QAbstractButton") || widget.inherits("QTabBar") ||
                             (label != nullptr && dynamic_cast<const LineLabel*>(label) == nullptr);
        return mustFit && widget.width() < widget.sizeHint().width() ? "it is too narrow" : "";
    }

    void look(const QString& view, QWidget* top = nullptr) {
        top = top != nullptr ? top : _window.get();
        settle();
        QTRY_VERIFY_WITH_TIMEOUT(!the<NetworkView>().busy() && !the<PeopleView>().busy() &&
                                     !the<CompareView>().busy() && !the<FilterPanel>().busy(),
                                 patience);
        QTest::qWait(20);
        const QPixmap picture = top->grab();
        if (!_pictures.isEmpty())
            QVERIFY(picture.save(QDir(_pictures).filePath(_prefix + view + ".png")));
        for (const QWidget* widget : top->findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->window() != top)
                continue;
            const QWidget* parent = widget->parentWidget();
            if (const QString fault =
                    widget->geometry().right() > parent->width() && !parent->inherits("QAbstractItemView")
                        ? "it juts out"
                        : faultOf(*widget);
                !fault.isEmpty())
                _faults << fill(QStringLiteral("%1%2: %3 %4 %5: %6"), _prefix, view,
                                widget->metaObject()->className(), widget->objectName(),
                                widget->property("text").toString().left(30), fault);
        }
    }

    void lookAtDialog(const QString& name, const std::function<void()>& open) {
        open();
        auto& dialog = the<QDialog>(name + "Dialog");
        look(name, &dialog);
        dialog.reject();
        settle();
    }

    void lookAtEveryView() {
        auto& pages = the<QTabBar>("pages");
        pages.setCurrentIndex(0);
        look("data");
        pages.setCurrentIndex(1);
        const QStringList views{"runs", "parameters", "people", "compare", "why", "threats", "network"};
        for (int view = 0; view < views.size(); ++view) {
            the<QTabBar>("views").setCurrentIndex(view);
            settle();
            if (views[view] == "why")
                clickCell("exposedPeople", 0, 0);
            look(views[view]);
            the<QPushButton>("filterClear").click();
            the<QTabWidget>("inspector").setCurrentIndex(0);
        }
        the<QTabBar>("views").setCurrentIndex(0);
    }

private slots:
    void init() {
        useLanguage(QLocale(qEnvironmentVariable("GRAPHVEIL_LANGUAGE", "en")));
        reopenWindow();
    }

    void nothingIsClipped() {
        look("welcome");
        if (_pictures.isEmpty()) {
            _window->files().openPaths({_scratch.path("edges.txt"), _scratch.path("nodes.csv")});
            settle();
            bench().setPlan({.task = "outcome", .sensitive = {"<b>secret"}});
            bench().startSweep({.methods = {"dp-gcn"}, .axes = {{"alpha", "1, 10"}, {"beta", "1, 10"}}});
            finishSweep();
            emit _window->files().opening(true);
        } else {
            _window->files().openPaths({_pictures});
            settle();
            bench().choose(qEnvironmentVariableIntValue("GRAPHVEIL_PICTURED_RUN"));
        }
        settle();
        lookAtDialog("pin", [&] { click("pin"); });
        click("pin");
        accept("pinDialog");
        click("dismiss");
        lookAtDialog("sweep", [&] { click("sweepRound"); });
        lookAtDialog("package", [&] { click("shareRun"); });
        for (const char* name : {"importOptions", "studyOptions"})
            lookAtDialog(name, [&] { the<QPushButton>(name).click(); });

        const auto inEveryLook = [&](const std::function<void()>& walk) {
            for (const QSize size : {QSize(1366, 768), QSize(1920, 1080)}) {
                for (const Theme theme : {Theme::Dark, Theme::Light}) {
                    _prefix = asText(size.width()) + (theme == Theme::Dark ? "-dark-" : "-light-");
                    applyTheme(theme);
                    _window->resize(size);
                    walk();
                    QCOMPARE(_window->size(), size);
                }
            }
        };
        inEveryLook([&] { lookAtEveryView(); });
        the<QTabBar>("pages").setCurrentIndex(2);
        inEveryLook([&] { look("report"); });
        QVERIFY2(_faults.isEmpty(), qPrintable(_faults.mid(0, 12).join('\n')));
    }
};

GV_SUITE(LooksWindowTest);

} // namespace gv::test

#include "looks_window_test.moc"
