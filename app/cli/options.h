#pragma once

#include "model/base/error.h"

#include <QCommandLineParser>

#include <functional>

namespace gv {

/// Ends a command that was only asked for its help.
struct HelpWanted {
    QString text;
};

/// A command declares each option once, with its help and with the typed field that it sets. parse() fills
/// them.
class Options {
public:
    /// `words` starts with the command. The operand is optional in brackets, and may repeat if it ends in
    /// "...".
    Options(QStringList words, const QString& summary, QString operand);

    using Read = std::function<void(const QString&)>;
    void once(const QString& name, const QString& value, const QString& help, const Read& read);
    void repeated(const QString& name, const QString& value, const QString& help, const Read& read);
    void pairs(const QString& name, const QString& value, const QString& help,
               const std::function<void(const QString& key, const QString&)>& read);
    void text(const QString& name, const QString& value, const QString& help, QString& target);
    /// "A,B", which may be repeated.
    void list(const QString& name, const QString& value, const QString& help, QStringList& target);
    /// `read` gets the place of the word.
    void choice(const QString& name, const QString& help, const QStringList& words,
                const std::function<void(int)>& read);
    void number(const QString& name, const QString& value, const QString& help, std::optional<double>& target,
                double lowest = 0, double highest = 1);

    template <typename Flag>
    void flag(const QString& name, const QString& help, Flag& target, bool to = true) {
        repeated(name, {}, help, [&target, to](const QString&) { target = to; });
    }

    template <typename Whole>
    void whole(const QString& name, const QString& help, Whole& target, std::int64_t lowest = 1,
               std::int64_t highest = 1'000'000) {
        once(name, "N", help, [=, &target](const QString& given) {
            target = static_cast<Whole>(wholeNumber(name, given, lowest, highest));
        });
    }

    /// The option must be given.
    void require(const QString& name) { _required << name; }
    /// Called once every option has been read.
    void then(const std::function<void()>& finish) { _finishers << finish; }

    /// Returns the operands.
    QStringList parse();
    bool has(const QString& name) const { return _parser.optionNames().contains(name); }
    QStringList operands() const { return _parser.positionalArguments(); }

private:
    static std::int64_t wholeNumber(const QString& name, const QString& given, std::int64_t lowest,
                                    std::int64_t highest);
    UsageError missing(const QString& name) const;

    QStringList _words;
    QString _operand;
    QCommandLineParser _parser;
    QList<std::pair<QString, Read>> _readers;
    QStringList _required;
    QList<std::function<void()>> _finishers;
    int _threads = 0;
};

} // namespace gv
