#pragma once

#include "model/base/error.h"
#include "model/numeric/matrix.h"

#include <QTemporaryDir>
#include <QTest>

namespace gv::test {

/// Registers a suite under its file's name, less "_test.cpp".
bool addSuite(const char* file, QObject* (*make)());

/// A folder of files that lasts as long as the object.
class Scratch {
public:
    QString path(const QString& name = {}) const { return _folder.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir _folder;
};

QByteArray contentOf(const QString& path);
/// As an outside reader finds it, with single spaces.
QString textOfPdf(const QString& path);
QString fixture(const QString& name);
/// A path in the folder "shared" beside the checkout, which may be absent.
QString sharedPath(const QString& name);
QByteArray gzipped(const QByteArray& bytes);

/// The message of the InputError that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);
bool mentionsAll(const QString& text, const QStringList& parts);

struct Command {
    int code;
    QString out;
    QString err;
};

Command runCli(const QStringList& words);

} // namespace gv::test

#define GV_SUITE(Suite)                                                                                      \
    [[maybe_unused]] const bool added##Suite =                                                               \
        gv::test::addSuite(__FILE__, []() -> QObject* { return new (Suite); })

#define GV_MENTIONS(text, ...)                                                                               \
    do {                                                                                                     \
        const QString& checkedText = (text);                                                                 \
        QVERIFY2(gv::test::mentionsAll(checkedText, {__VA_ARGS__}), qPrintable("got: " + checkedText));      \
    } while (false)

#define GV_FAILS(statement, ...) GV_MENTIONS(gv::test::errorOf([&] { statement; }), __VA_ARGS__)

#define GV_BETWEEN(value, low, high)                                                                         \
    do {                                                                                                     \
        const double checkedValue = (value);                                                                 \
        QVERIFY2(checkedValue >= (low) && checkedValue <= (high),                                            \
                 qPrintable(QString("%1 is %2").arg(#value).arg(checkedValue)));                             \
    } while (false)

#define GV_NEAR(value, expected, tolerance)                                                                  \
    GV_BETWEEN(value, (expected) - (tolerance), (expected) + (tolerance))

#define GV_NEEDS_SHARED(name)                                                                                \
    if (!QFileInfo::exists(gv::test::sharedPath(name)))                                                      \
    QSKIP("The folder ../shared/" name " is absent.")
