// graphveil-probes NAME [the options of graphveil-cli run]

#include "benchmarks/probes.h"

#include <QApplication>
#include <QJsonDocument>
#include <QTemporaryDir>

#include "app/cli/option_groups.h"
#include "views/style/theme.h"

int main(int argc, char** argv) try {
    using namespace gv::test;
    // The user's own drafts and settings stay out of it.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(argc, argv);
    gv::applyTheme(gv::Theme::Light);
    const QMap<QString, QJsonObject (*)(const gv::RunRequest&)> probes{
        {"slider", probeSlider},        {"previews", probePreviews}, {"stalls", probeStalls},
        {"frames", probeFrames},        {"arrays", probeArrays},     {"training", probeTraining},
        {"layouts", probeLayouts},      {"sparse", probeSparse},     {"whole-run", probeWholeRun},
        {"second-run", probeSecondRun}, {"network", probeNetwork},   {"encoding", probeEncoding},
        {"dense", probeDense}};
    const QStringList words = QApplication::arguments().mid(1);
    if (!probes.contains(words.value(0)))
        throw gv::UsageError("Name a probe: " + probes.keys().join(' '));
    gv::Options options(words, {}, {});
    gv::RunRequest request;
    gv::addStudyOptions(options, request.study);
    gv::addMethodOptions(options, request);
    options.text("out", "DIR", {}, request.folder);
    options.parse();
    QTextStream(stdout) << QJsonDocument(probes[words[0]](request)).toJson();
    return 0;
} catch (const std::exception& error) {
    qWarning("%s", error.what());
    return 1;
}
