#include "tests/support/suite.h"

#include "app/cli/commands.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
#endif
#include <QGuiApplication>
#include <QProcess>

#include <zlib.h>

namespace gv::test {
namespace {

QMap<QString, QObject* (*)()>& suites() {
    static QMap<QString, QObject* (*)()> all;
    return all;
}

} // namespace

bool addSuite(const char* file, QObject* (*make)()) {
    suites()[QFileInfo(file).baseName().remove("_test")] = make;
    return true;
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write a scratch file");
    return path(name);
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString textOfPdf(const QString& path) {
    QProcess reader;
    reader.start("pdftotext", {path, "-"});
    if (!reader.waitForFinished() || reader.exitCode() != 0)
        qFatal("pdftotext could not read %s", qPrintable(path));
    return QString::fromUtf8(reader.readAllStandardOutput()).simplified();
}

QString fixture(const QString& name) {
    return GRAPHVEIL_SOURCE_DIR "/tests/fixtures/" + name;
}

QString sharedPath(const QString& name) {
    return GRAPHVEIL_SOURCE_DIR "/../shared/" + name;
}

QByteArray gzipped(const QByteArray& bytes) {
    const Scratch scratch;
    gzFile file = gzopen(qPrintable(scratch.path("packed")), "wb");
    gzwrite(file, bytes.constData(), static_cast<unsigned>(bytes.size()));
    gzclose(file);
    return contentOf(scratch.path("packed"));
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return describe(error);
    }
    return {};
}

bool mentionsAll(const QString& text, const QStringList& parts) {
    return std::all_of(parts.begin(), parts.end(), [&](const QString& part) { return text.contains(part); });
}

Command runCli(const QStringList& words) {
    Command command{};
    QTextStream out(&command.out);
    QTextStream err(&command.err);
    command.code = runCommandLine(words, out, err);
    return command;
}

} // namespace gv::test

/// graphveil-tests SUITE [Qt Test's own arguments]
int main(int argc, char** argv) {
    const auto make = gv::test::suites().value(argc > 1 ? argv[1] : "");
    if (make == nullptr) {
        qWarning("Name a suite: %s", qPrintable(gv::test::suites().keys().join(' ')));
        return 2;
    }
    // No test may depend on, or write to, the user's own caches, settings or drafts.
    const gv::test::Scratch caches;
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, caches.path().toUtf8());
    qputenv("HF_HOME", caches.path("hub").toUtf8());
    for (const char* variable : {"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "SENTENCE_TRANSFORMERS_HOME"})
        qunsetenv(variable);
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef QT_WIDGETS_LIB
    const QApplication application(argc, argv);
#else
    const QGuiApplication application(argc, argv);
#endif
    const std::unique_ptr<QObject> suite(make());
    return QTest::qExec(suite.get(), argc - 1, argv + 1);
}
