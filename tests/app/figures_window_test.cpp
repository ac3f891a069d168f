#include "model/report/colours.h"
#include "tests/support/window_driver.h"
#include "views/plots/tradeoff_plot.h"

#include <QTextBrowser>

namespace gv::test {

class FiguresWindowTest : public WindowDriver {
    Q_OBJECT

    static bool hasName(const QWidget& control) {
        const auto* button = qobject_cast<const QAbstractButton*>(&control);
        const QList<QLabel*> labels = control.window()->findChildren<QLabel*>();
        return !control.accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()) ||
               std::any_of(labels.begin(), labels.end(),
                           [&](const QLabel* label) { return label->buddy() == &control; });
    }

private slots:
    void aFigureHasItsOwnSizeAndWordsAndNoSelection() {
        openWorkspace();
        showTab("views", "People");
        auto& after = the<ProjectionPlot>("after");
        QTRY_VERIFY(after.scene().picture);
        const QByteArray unselected = after.rendered("png", after.figureStyle());
        QTest::keyClicks(&the<QLineEdit>("personSearch"), "p17\r");
        QCOMPARE(after.highlighted(), Rows{17});
        QVERIFY(after.rendered("png", after.figureStyle()) == unselected);

        showTab("views", "Runs");
        bench().shelf.annotate(1, {.name = "Our <b>baseline"});
        auto& tradeoff = the<TradeoffPlot>();
        const QString labelOnScreen = tradeoff.xAxis->label();
        for (const QString format : {"svg", "png"}) {
            tradeoff.actions().first()->trigger();
            QVERIFY(!the<QLabel>("figurePreview").pixmap().isNull());
            the<QSpinBox>("figureWidth").setValue(254);
            the<QSpinBox>("figureResolution").setValue(100);
            the<QLineEdit>("figureTitle").setText("Figure 2");
            the<QLineEdit>("figureXLabel").setText("Harm");
            the<QDialog>("figureDialog")
                .findChild<QDialogButtonBox*>()
                ->button(QDialogButtonBox::Save)
                ->click();
            answerFileDialog({_scratch.path("figure." + format)});
            QTRY_VERIFY(QFileInfo::exists(_scratch.path("figure." + format)));
        }
        GV_MENTIONS(contentOf(_scratch.path("figure.svg")), "Figure 2", "Harm", "Our &lt;b&gt;baseline");
        GV_NEAR(QImage(_scratch.path("figure.png")).width(), 1000, 2);
        QCOMPARE(tradeoff.xAxis->label(), labelOnScreen);
    }

    void panelsAreEnlargedAndMessagesMoveNothing() {
        openWorkspace();
        auto& tradeoff = the<TradeoffPlot>();
        const QRect before(tradeoff.mapTo(_window.get(), QPoint()), tradeoff.size());
        QVERIFY(before.width() >= 450 && before.height() >= 260);
        emit bench().failed("Something went wrong.");
        QTest::qWait(10);
        QVERIFY(the<QLabel>("message").isVisible());
        QCOMPARE(QRect(tradeoff.mapTo(_window.get(), QPoint()), tradeoff.size()), before);
        tradeoff.setFocus();
        the<QAction>("enlargeAction").trigger();
        QTRY_VERIFY(tradeoff.width() > 1200 && tradeoff.height() > 480);
        the<QAction>("enlargeAction").trigger();
        QTRY_COMPARE(tradeoff.size(), before.size());
    }

    void helpHoldsTheManualAndExplainsTerms() {
        the<QAction>("manualAction").trigger();
        auto& help = the<QTextBrowser>("help");
        help.setSource(QUrl("docs/assessment.md#the-recipient"));
        GV_MENTIONS(help.toPlainText(), "The recipient", "--known");
        QTRY_VERIFY(help.verticalScrollBar()->value() > 0);
        the<QAction>("glossaryAction").trigger();
        GV_MENTIONS(help.toPlainText(), "Pareto front – ");
        help.close();
        openWorkspace();
        showTab("views", "Threats");
        QHelpEvent hover(QEvent::ToolTip, {}, {});
        QApplication::sendEvent(&the<QLabel>("findingFigures"), &hover);
        GV_MENTIONS(QToolTip::text(), "Risk: The share of");
    }

    void everyControlHasANameAndTakesTheKeyboard() {
        openWorkspace();
        QStringList lacking;
        for (const QWidget* control : _window->findChildren<QWidget*>()) {
            const bool isControl = control->inherits("QAbstractButton") || control->inherits("QComboBox") ||
                                   control->inherits("QAbstractSpinBox") || control->inherits("QLineEdit") ||
                                   control->inherits("QSlider") || control->inherits("QAbstractItemView") ||
                                   control->inherits("QCustomPlot") || control->inherits("QTextEdit");
            // Qt's own parts of a control answer for it.
            const QWidget* parent = control->parentWidget();
            const bool isPart = parent->inherits("QComboBoxPrivateContainer") ||
                                parent->inherits("QAbstractSpinBox") || parent->inherits("QComboBox") ||
                                parent->inherits("QAbstractItemView") || parent->inherits("QTabBar") ||
                                parent->inherits("QLineEdit") || parent->inherits("QMenuBar");
            if (isControl && !isPart &&
                !(hasName(*control) && (control->focusPolicy() & (Qt::TabFocus | Qt::ClickFocus)) != 0))
                lacking << QString(control->metaObject()->className()) + ' ' + control->objectName() +
                               " in " + parent->metaObject()->className();
        }
        QVERIFY2(lacking.isEmpty(), qPrintable(lacking.join("; ")));
    }

    void noColourVanishesInTheDarkTheme() {
        GV_NEAR(contrastOf(Qt::black, Qt::white), 21, 0.01);
        const QColor ground = darkPalette().color(QPalette::Base);
        for (int step = 0; step <= 20; ++step) {
            for (const QColor& colour :
                 {classColour(step), orderedColour(step / 20.0), exposureColour(step / 20.0)}) {
                GV_BETWEEN(contrastOf(ground, legibleOn(ground, colour)), 3, 21);
                QCOMPARE(legibleOn(Qt::white, colour), colour);
            }
        }
    }
};

GV_SUITE(FiguresWindowTest);

} // namespace gv::test

#include "figures_window_test.moc"
