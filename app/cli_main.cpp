#include "app/cli/commands.h"
#include "app/language.h"
#include "model/base/platform.h"

#include <QGuiApplication>
#include <QTemporaryDir>

#include <memory>

namespace {

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    // Reports need fonts.
    if (argc > 1 && QByteArrayList{"report", "reproduce", "share", "apply"}.contains(argv[1])) {
        gv::useBundledFonts();
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's theme plugin would look for a display.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        QGuiApplication::setDesktopSettingsAware(false);
        // Where this is unset, as in batch jobs, Qt would warn and leave a folder behind.
        static const QTemporaryDir runtime;
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
            qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtime.path()));
        return std::make_unique<QGuiApplication>(argc, argv);
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    const std::stop_token stop = gv::stopOnInterrupt();
    gv::surviveFileSizeLimit();
    const auto application = makeApplication(argc, argv);
    QCoreApplication::setApplicationName("graphveil");
    // Scripts read this output, so it does not follow the system's language.
    if (qEnvironmentVariableIsSet("GRAPHVEIL_LANGUAGE"))
        gv::useLanguage(QLocale(qEnvironmentVariable("GRAPHVEIL_LANGUAGE")));
    QTextStream out(stdout);
    QTextStream err(stderr);
    return gv::runCommandLine(QCoreApplication::arguments().mid(1), out, err, stop);
}
