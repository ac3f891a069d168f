#include "app/language.h"
#include "app/window/main_window.h"
#include "model/base/platform.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>

int main(int argc, char** argv) {
    gv::useBundledFonts();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("graphveil");
    QApplication::setApplicationVersion(GRAPHVEIL_VERSION);

    QApplication::setDesktopFileName("graphveil");
    QApplication::setWindowIcon(QIcon(":/graphveil.svg"));
    gv::surviveFileSizeLimit();
    const gv::Preferences preferences;
    const QString language = qEnvironmentVariable("GRAPHVEIL_LANGUAGE", preferences.language());
    gv::useLanguage(language.isEmpty() ? QLocale(QLocale::system().uiLanguages().value(0))
                                       : QLocale(language));
    gv::applyTheme(preferences.theme());
    QCommandLineParser parser;
    parser.setApplicationDescription(
        gv::Text::tr("Makes and audits embeddings that hide a sensitive column."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"example", gv::Text::tr("Open the built-in synthetic example.")});
    parser.addPositionalArgument(
        "files",
        gv::Text::tr(
            "A project, a node table and its edge list, a graph file, or a folder of health records."),
        "[FILE...]");
    parser.process(application);

    gv::MainWindow window;
    window.show();
    if (parser.isSet("example"))
        window.files().openExample();
    else if (!parser.positionalArguments().isEmpty())
        window.files().openPaths(parser.positionalArguments());
    return QApplication::exec();
}
