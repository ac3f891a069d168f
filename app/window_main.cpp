#include "app/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("graphveil");
    QApplication::setApplicationVersion(GRAPHVEIL_VERSION);
    QApplication::setStyle("Fusion");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        gv::Text::tr("Makes and audits embeddings that hide a sensitive column."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"example", gv::Text::tr("Open the built-in synthetic example.")});
    parser.addPositionalArgument(
        "files", gv::Text::tr("A node table and its edge list, a graph file, or a folder of health records."),
        "[FILE...]");
    parser.process(application);

    gv::MainWindow window;
    window.show();
    if (parser.isSet("example"))
        window.openExample();
    else if (!parser.positionalArguments().isEmpty())
        window.openPaths(parser.positionalArguments());
    return QApplication::exec();
}
