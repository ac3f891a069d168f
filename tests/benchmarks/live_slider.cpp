// Times the window from a move of the strength slider to the redrawn preview, and from Cancel to rest.
// It takes the data and role options of graphveil-cli.

#include "app/cli/arguments.h"
#include "app/window/main_window.h"
#include "model/methods/registry.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSlider>
#include <QTabWidget>
#include <QTextStream>
#include <QTimer>

namespace {

void waitForRest(const gv::Workbench& workbench) {
    while (workbench.busy())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
}

qint64 slowestCancel(gv::Workbench& workbench) {
    qint64 slowest = 0;
    for (const gv::Method& method : gv::allMethods()) {
        for (const int delay : {50, 400, 1500}) {
            workbench.train({{}, {{&method, gv::resolveSettings(method)}}});
            QEventLoop loop;
            QTimer::singleShot(delay, &loop, &QEventLoop::quit);
            loop.exec();
            QElapsedTimer timer;
            timer.start();
            workbench.cancel();
            waitForRest(workbench);
            slowest = std::max(slowest, timer.elapsed());
        }
    }
    return slowest;
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const gv::Arguments arguments(QApplication::arguments(), {}, gv::Arguments::Data);
    gv::MainWindow window;
    window.show();
    window.openExample();
    gv::Workbench& workbench = window.workbench();
    workbench.open(arguments.data());
    waitForRest(workbench);
    workbench.setPlan(arguments.plan());
    waitForRest(workbench);
    window.findChild<QTabWidget*>("pages")->setCurrentIndex(1);

    auto* slider = window.findChild<QWidget*>("transportForm")->findChild<QSlider*>("strengthSlider");
    slider->setSliderDown(true);
    std::vector<qint64> times;
    for (int position = 5; position <= 100; position += 5) {
        QElapsedTimer timer;
        timer.start();
        slider->setSliderPosition(position);
        waitForRest(workbench);
        window.repaint();
        times.push_back(timer.elapsed());
    }
    std::sort(times.begin() + 1, times.end());
    QTextStream(stdout) << "first move " << times[0] << " ms; later moves: median " << times[times.size() / 2]
                        << " ms, slowest " << times.back() << " ms; slowest cancel "
                        << slowestCancel(workbench) << " ms\n";
    return 0;
} catch (const std::exception& error) {
    qWarning("%s", error.what());
    return 1;
}
