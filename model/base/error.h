#pragma once

#include "model/base/text.h"

#include <cstdint>
#include <stdexcept>

namespace gv {

/// Words a message about one line of a file; line 0 stands for a format that has none.
inline QString atLine(const QString& file, std::int64_t line, const QString& cause) {
    return line > 0 ? fill(Text::tr("%1, line %2: %3"), file, line, cause) : file + ": " + cause;
}

/// A fault in what the user gave us. The message is fit to show as it is.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}
    InputError(const QString& file, const QString& cause) : InputError(file + ": " + cause) {}
    InputError(const QString& file, std::int64_t line, const QString& cause)
        : InputError(atLine(file, line, cause)) {}
};

/// A fault in how the program was asked: an unknown option, method or parameter, or a value out of range.
class UsageError : public InputError {
public:
    explicit UsageError(const QString& message) : InputError(message) {}
};

/// Unwinds long work after a stop request.
class Cancelled : public std::exception {};

/// Words any failure for the user.
inline QString describe(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
        return Text::tr("There is not enough memory for this data.");
    return QString::fromUtf8(error.what());
}

} // namespace gv
