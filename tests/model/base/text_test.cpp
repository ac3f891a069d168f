#include "tests/support/samples.h"

namespace gv::test {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void aFigureThatRoundsToZeroHasNoSign() {
        QCOMPARE(decimals(-0.004), "0.00");
        QCOMPARE(decimals(-0.0, 3), "0.000");
        QCOMPARE(percent(-0.004), "0%");
        QCOMPARE(decimals(-0.006), "-0.01");
        QCOMPARE(percent(-0.1), "-10%");
    }
};

GV_SUITE(TextTest);

} // namespace gv::test

#include "text_test.moc"
