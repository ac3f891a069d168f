#include "tests/support/window_driver.h"
#include "views/people/filter_panel.h"
#include "views/people/network_view.h"
#include "views/plots/histogram_plot.h"

#include <QMenu>

namespace gv::test {

class PeopleWindowTest : public WindowDriver {
    Q_OBJECT

private slots:
    void theNetworkSharesItsSelectionAndExplainsAPerson() {
        openFilesAndGiveRoles();
        click("studyOptions");
        the<QAbstractButton>("limitDisclosure").click();
        click("studyOptionsClose");
        settle();
        click("continue");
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
        QTRY_COMPARE_WITH_TIMEOUT(cell("traits", 0, 0), "proxy", patience);
        GV_MENTIONS(the<QLabel>("traitsTitle").text(), bench().dataset()->ids[clicked],
                    attackerLabel(bench().shelf.current()->leak->finding.detail.attackers.at(0).name));

        const double width = network.xAxis->range().size();
        QTest::keyClick(&network, Qt::Key_Plus);
        GV_NEAR(network.xAxis->range().size(), 0.8 * width, 1e-6);

        const Graph& graph = bench().dataset()->graph;
        QTRY_VERIFY(!the<NetworkView>().busy());
        const int hub = network.scene().labelled.at(0);
        QCOMPARE(graph.degree(hub), graph.degree(std::ranges::max(
                                        allRows(400), {}, [&](int node) { return graph.degree(node); })));
        QCOMPARE(network.scene().colouring.sizes.at(hub), 1);
        choose("networkReach", "Ego: 1 link away");
        QTRY_COMPARE(std::ssize(network.scene().picture->order), 1 + graph.degree(clicked));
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
        choose("dataNetworkColourBy", "Wheezing");
        QTRY_COMPARE(network.scene().colouring.key.at(1).name, "yes");
    }

    void histogramsFilterEachOtherAndEveryView() {
        openWorkspace();
        showTab("views", "People");
        const auto histogramOf = [&](const QString& name) -> HistogramPlot* {
            for (HistogramPlot* plot : the<FilterPanel>("filter").findChildren<HistogramPlot*>())
                if (plot->accessibleName() == name && plot->isVisible())
                    return plot;
            return nullptr;
        };
        QTest::keyClicks(the<QComboBox>("filterAdd").lineEdit(), "outcome");
        QTest::keyClick(&the<QComboBox>("filterAdd"), Qt::Key_Return);
        QTRY_VERIFY(histogramOf("<b>secret") != nullptr && histogramOf("outcome") != nullptr);
        const std::vector<Column>& columns = bench().dataset()->columns;
        std::vector<int> withoutSecret(2, 0);
        for (int person = 0; person < 400; ++person)
            withoutSecret[columns[1].cell(person).toInt()] +=
                static_cast<int>(columns[0].cell(person) == "0");

        QTest::keyClick(histogramOf("<b>secret"), Qt::Key_Down);
        QCOMPARE(histogramOf("outcome")->counts(), withoutSecret);
        QTest::keyClick(histogramOf("outcome"), Qt::Key_Down);
        QCOMPARE(the<QLabel>("filterState").text(),
                 fill(QStringLiteral("%1 of 400 people"), withoutSecret[0]));
        QCOMPARE(the<QTableView>("selectedPeople").model()->rowCount(), withoutSecret[0]);
        showTab("views", "Why and who");
        for (int row = 0; row < 50; ++row)
            QCOMPARE(cell("exposedPeople", row, 1), "0");
        click("filterClear");
        QCOMPARE(the<QTableView>("preview").model()->rowCount(), 400);
    }

    void clustersAreLabelledAndCoordinatesSaved() {
        openWorkspace();
        showTab("views", "People");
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
        openWorkspace();
        showTab("pages", "Data");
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
