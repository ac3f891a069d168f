#include "tests/support/window_driver.h"
#include "views/plots/histogram_plot.h"

#include <QMenu>

namespace gv::test {

class PeopleWindowTest : public WindowDriver {
    Q_OBJECT

private slots:
    void theNetworkSharesItsSelectionAndExplainsAPerson() {
        openFilesAndGiveRoles();
        the<QTabWidget>("pages").setCurrentIndex(0);
        click("limitDisclosure");
        settle();
        click("continue");
        chooseMethod("raw");
        click("train");
        settle();
        showTab("views", "Network");
        auto& network = the<ProjectionPlot>("network");
        QTRY_VERIFY_WITH_TIMEOUT(network.scene().picture, patience);
        QCOMPARE(network.scene().picture->links.size(), 399U);
        const std::vector<NodeShape>& shapes = network.scene().colouring.shapes;
        for (int person = 0; person < 400; ++person)
            QCOMPARE(shapes[person] == NodeShape::Disc,
                     static_cast<bool>(bench().study()->disclosed[person]));

        network.replot();
        QTest::mouseClick(&network, Qt::LeftButton, {}, network.pixelOf(7).toPoint());
        const int clicked = network.highlighted().at(0);
        QVERIFY(QLineF(network.pixelOf(clicked), network.pixelOf(7)).length() < 2);
        QTRY_COMPARE(the<ProjectionPlot>("after").highlighted(), Rows{clicked});
        QTRY_COMPARE(cell("traits", 0, 1), "proxy");
        GV_MENTIONS(the<QLabel>("traitsTitle").text(), bench().dataset()->ids[clicked], "linear attacker");

        const double width = network.xAxis->range().size();
        QTest::keyClick(&network, Qt::Key_Plus);
        GV_NEAR(network.xAxis->range().size(), 0.8 * width, 1e-6);
    }

    void patientsAreToldFromTexts() {
        _window->files().openPaths({writeRecords(_scratch)});
        settle();
        showTab("dataDetails", "Network");
        const auto& network = the<ProjectionPlot>("dataNetwork");
        QTRY_VERIFY_WITH_TIMEOUT(network.scene().picture, patience);
        const std::vector<NodeShape>& shapes = network.scene().colouring.shapes;
        QCOMPARE(std::count(shapes.begin(), shapes.end(), NodeShape::Square),
                 std::ssize(bench().dataset()->texts));
    }

    void aHistogramFiltersEveryView() {
        trainRaw();
        showTab("inspector", "Filter");
        auto& histogram = the<HistogramPlot>("filter");
        const Column& secret = bench().dataset()->columns[0];
        const auto zeros = std::count(secret.numbers.begin(), secret.numbers.end(), 0);
        QTRY_COMPARE(histogram.xAxis->range().upper, 2);
        QTest::keyClick(&histogram, Qt::Key_Right);
        QCOMPARE(the<QLabel>("filterState").text(),
                 fill(QStringLiteral("%1 people with <b>secret: 0"), zeros));
        QCOMPARE(the<QTableView>("preview").model()->rowCount(), zeros);
        the<QTabWidget>("pages").setCurrentIndex(2);
        for (int row = 0; row < 100; ++row)
            QCOMPARE(cell("exposedPeople", row, 2), "0");
        the<QPushButton>("filterClear").click();
        QCOMPARE(the<QTableView>("preview").model()->rowCount(), 400);
    }

    void clustersAreLabelledAndCoordinatesSaved() {
        trainRaw();
        const auto& after = the<ProjectionPlot>("after");
        the<QAction>("clusterLabels").trigger();
        QTRY_VERIFY(!after.scene().labels.empty());

        the<QComboBox>("projection").setCurrentText("UMAP");
        settle();
        const SharedPicture usual = bench().shelf.current()->pictures.after;
        the<QAction>("layoutSettings").trigger();
        the<QSpinBox>("umapNeighbours").setValue(5);
        the<QDialog>("layoutDialog").accept();
        settle();
        const SharedPicture changed = bench().shelf.current()->pictures.after;
        QVERIFY(changed->projection.points != usual->projection.points);
        QTRY_COMPARE(after.scene().picture, changed);
        the<QAction>("afterCoordinates").trigger();
        answerFileDialog({_scratch.path("places.csv")});
        QTRY_COMPARE(contentOf(_scratch.path("places.csv")).count('\n'), 401);
        const QByteArrayList first = contentOf(_scratch.path("places.csv")).split('\n')[1].split(',');
        QCOMPARE(first[0], "p0");
        QCOMPARE(first[2].toFloat(), changed->projection.points(0, 1));
    }

    void theDataPageShowsTheShapeAndGivesManyRolesAtOnce() {
        trainRaw();
        the<QTabWidget>("pages").setCurrentIndex(0);
        QTRY_VERIFY(the<QLabel>("shape").text().startsWith("Components: 1; the largest holds 400 people"));
        GV_BETWEEN(cell("columns", 2, ColumnModel::Follows).toDouble(), -0.2, 0.2);
        const auto bars = the<QTableView>("columns")
                              .model()
                              ->index(2, ColumnModel::Bars)
                              .data(ColumnModel::barsRole)
                              .value<QList<int>>();
        QCOMPARE(std::accumulate(bars.begin(), bars.end(), 0), 400);
        QTest::keyClicks(&the<QLineEdit>("columnSearch"), "U");
        the<QPushButton>("giveRole").menu()->actions().last()->trigger();
        QCOMPARE(bench().plan().ignored, (QStringList{"outcome", "feature"}));

        bench().shelf.slot()->discard();
        bench().open({.example = true});
        settle();
        QCOMPARE(the<QComboBox>("colourBy").count(), 0);
    }
};

GV_SUITE(PeopleWindowTest);

} // namespace gv::test

#include "people_window_test.moc"
