#include "app/cli/commands.h"
#include "app/language.h"
#include "model/base/platform.h"

#ifdef GRAPHVEIL_DRAWS
#include <QApplication>
#endif
#include <QCoreApplication>
#include <QTemporaryDir>

#include <memory>

namespace {

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
#ifdef GRAPHVEIL_DRAWS
    if (argc > 1 && QByteArrayList{"report", "reproduce", "share", "apply"}.contains(argv[1])) {
        gv::useBundledFonts();
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's theme plugin would look for a display.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        QApplication::setDesktopSettingsAware(false);
        // Qt warns if this is unset, as it is in batch jobs, though nothing here uses it.
        static const QTemporaryDir runtime;
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
            qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtime.path()));
        return std::make_unique<QApplication>(argc, argv);
    }
#endif
    return std::make_unique<QCoreApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    gv::surviveFileSizeLimit();
    const auto application = makeApplication(argc, argv);
    QCoreApplication::setApplicationName("graphveil");
    // Scripts read this output, so it does not follow the system's language.
    if (qEnvironmentVariableIsSet("GRAPHVEIL_LANGUAGE"))
        gv::useLanguage(QLocale(qEnvironmentVariable("GRAPHVEIL_LANGUAGE")));
    QTextStream out(stdout);
    QTextStream err(stderr);
    return gv::runCommandLine(QCoreApplication::arguments().mid(1), out, err);
}
