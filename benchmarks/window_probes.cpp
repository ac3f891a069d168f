#include "app/window/main_window.h"
#include "benchmarks/probes.h"
#include "model/audit/audit.h"
#include "model/methods/registry.h"
#include "views/people/people_view.h"
#include "views/plots/projection_plot.h"
#include "views/workspace/method_panel.h"

#include <QJsonArray>
#include <QSlider>
#include <QWindow>

namespace gv::test {
namespace {

void waitUntil(const std::function<bool()>& done) {
    QTimer waking;
    waking.start(2);
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
}

void waitForRest(MainWindow& window) {
    const auto* people = window.findChild<PeopleView*>();
    waitUntil([&] { return !window.workbench().busy() && !people->busy(); });
}

void openWorkspace(MainWindow& window, const RunRequest& request) {
    window.show();
    window.workbench().open(request.study.data);
    waitForRest(window);
    window.workbench().setPlan(request.study.plan);
    waitForRest(window);
    emit window.files().opening(true);
    waitForRest(window);
}

double slowestCancel(MainWindow& window) {
    double slowest = 0;
    for (const Method& method : allMethods()) {
        for (const int delay : {50, 400}) {
            window.workbench().train({{}, {{&method, resolveSettings(method)}}});
            waitUntil([deadline = QDeadlineTimer(delay)] { return deadline.hasExpired(); });
            slowest = std::max(slowest, secondsFor([&] {
                                   window.workbench().cancel();
                                   waitForRest(window);
                               }));
        }
    }
    return slowest;
}

} // namespace

QJsonObject probeSlider(const RunRequest& request) {
    MainWindow window;
    openWorkspace(window, request);
    const Method& method = *request.recipe.steps[0].method;
    if (!method.live)
        throw UsageError(method.key + " follows no slider.");
    const QString parameter =
        QMap<QString, QString>{{"dp-gcn", "beta"}, {"phine", "attacker"}}.value(method.key, "strength");
    auto* methods = window.findChild<QComboBox*>("method");
    methods->setCurrentIndex(methods->findData(method.key));
    auto* slider = window.findChild<QWidget*>(method.key + "Form")->findChild<QSlider*>(parameter + "Slider");
    const auto* after = window.findChild<ProjectionPlot*>("after");
    slider->setSliderDown(true);
    waitForRest(window);
    std::vector<double> pictures;
    std::vector<double> times;
    for (int position = 5; position <= 100; position += 5) {
        if (position == slider->value())
            continue;
        pictures.push_back(secondsFor([&, earlier = after->scene().picture] {
            slider->setSliderPosition(position);
            waitUntil([&] { return after->scene().picture && after->scene().picture != earlier; });
            window.repaint();
        }));
        times.push_back(pictures.back() + secondsFor([&] { waitForRest(window); }));
    }
    std::sort(times.begin() + 1, times.end());
    std::sort(pictures.begin() + 1, pictures.end());
    return {{"method", method.key},
            {"first picture", pictures[0]},
            {"first move", times[0]},
            {"median picture", pictures[pictures.size() / 2]},
            {"median move", times[times.size() / 2]},
            {"slowest move", times.back()},
            {"slowest cancel", slowestCancel(window)}};
}

/// What 20 moves of one slider preview, beside the leakage of the finished runs.
QJsonObject probePreviews(const RunRequest& request) {
    MainWindow window;
    openWorkspace(window, request);
    window.findChild<MethodPanel*>()->showRecipe(request.recipe);
    const Method& method = *request.recipe.steps[0].method;
    const QString key = qEnvironmentVariable("GRAPHVEIL_SLIDER");
    auto* slider = window.findChild<QWidget*>(method.key + "Form")->findChild<QSlider*>(key + "Slider");
    if (slider == nullptr)
        throw UsageError("GRAPHVEIL_SLIDER must name a parameter of " + method.key);
    const double ready = secondsFor([&] {
        slider->setSliderDown(true);
        waitUntil([&] { return !window.workbench().isPreparing(); });
        waitForRest(window);
    });
    QJsonArray moves;
    // Down to the lowest, up to the highest and back, so that a preview that lags behind is found out.
    for (const int position :
         {45, 35, 25, 15, 5, 0, 10, 20, 30, 40, 52, 60, 70, 80, 90, 100, 95, 85, 75, 65}) {
        const double seconds = secondsFor([&] {
            slider->setSliderPosition(position);
            waitForRest(window);
        });
        const Run& preview = window.workbench().shelf.current()->run;
        const Audit finished = auditRelease(
            *preview.study, trainRun(preview.study, preview.recipe).release->vectors, AuditDepth::Full);
        const Attack& worst = finished.worstColumn().release.headline()->worst();
        moves << QJsonObject{{"position", position},
                             {"seconds", seconds},
                             {"preview", preview.audit.leakage()},
                             {"finished", finished.leakage()},
                             {"error", worst.measured.error}};
    }
    return {{"ready", ready}, {"moves", moves}};
}

QJsonObject probeStalls(const RunRequest& request) {
    MainWindow window;
    openWorkspace(window, request);
    Workbench& workbench = window.workbench();
    QElapsedTimer sinceTurn;
    qint64 longest = 0;
    QTimer turns;
    QObject::connect(&turns, &QTimer::timeout, [&] { longest = std::max(longest, sinceTurn.restart()); });
    // Meanwhile a user looks through the views and the runs.
    QTimer user;
    int moves = 0;
    auto* views = window.findChild<QTabBar*>("views");
    QObject::connect(&user, &QTimer::timeout, [&] {
        views->setCurrentIndex(++moves % views->count());
        if (views->currentIndex() == 0 && !workbench.shelf.records().empty())
            workbench.shelf.choose(workbench.shelf.records().back().number);
    });
    sinceTurn.start();
    turns.start(1);
    user.start(700);
    workbench.startSweep({.methods = {"cohorts"}, .axes = {{"strength", "0.2..1:5"}}});
    waitUntil([&] { return !workbench.shelf.records().empty() && workbench.sweeps.status().open == 0; });
    return {{"longest stall", static_cast<double>(longest) / 1000},
            {"runs", static_cast<int>(workbench.shelf.records().size())}};
}

QJsonObject probeFrames(const RunRequest& /*request*/) {
    constexpr int people = 100'000;
    constexpr int frames = 120;
    Random random(0, "frames");
    // Random links are long, which is the worst case.
    Picture network = *pictureOf({random.normal(people, 2)});
    while (network.links.size() < 1'000'000)
        network.links.emplace_back(random.below(people), random.below(people));
    const auto picture = std::make_shared<const Picture>(std::move(network));
    Labels labels{"class", {"a", "b", "c"}, {{}, 3}};
    for (int row = 0; row < people; ++row)
        labels.classes.of.push_back(row % 3);
    ProjectionPlot plot({});
    plot.resize(1000, 700);
    plot.show();
    plot.showScene({picture, colourByClass(labels),
                    densityContours(picture->projection.points, labels.classes, picture->frame), "caption"});
    waitUntil([&] { return plot.windowHandle()->isExposed(); });
    const double seconds = secondsFor([&] {
        for (int frame = 0; frame < frames; ++frame) {
            plot.xAxis->moveRange(frame % 20 < 10 ? 0.02 : -0.02);
            plot.yAxis->scaleRange(frame % 20 < 10 ? 0.98 : 1 / 0.98);
            plot.replot(QCustomPlot::rpImmediateRefresh);
            QApplication::processEvents();
        }
    });
    return {{"frames a second", frames / seconds}};
}

} // namespace gv::test
