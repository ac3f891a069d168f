#include "app/cli/options.h"

#include "model/numeric/threads.h"
#include "model/report/command_text.h"

namespace gv {

Options::Options(QStringList words, const QString& summary, QString operand)
    : _words(std::move(words)), _operand(std::move(operand)) {
    _parser.setApplicationDescription(summary);
    _parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
}

void Options::repeated(const QString& name, const QString& value, const QString& help, const Read& read) {
    _parser.addOption({name, help, value});
    _readers.emplace_back(name, read);
}

void Options::once(const QString& name, const QString& value, const QString& help, const Read& read) {
    repeated(name, value, help, [=, this](const QString& given) {
        if (_parser.values(name).size() > 1)
            throw UsageError(fill(Text::tr("--%1 was given more than once."), name));
        read(given);
    });
}

void Options::pairs(const QString& name, const QString& value, const QString& help,
                    const std::function<void(const QString&, const QString&)>& read) {
    repeated(name, value, help, [=](const QString& given) {
        if (given.indexOf('=') < 1)
            throw UsageError(fill(Text::tr("--%1 needs the form NAME=VALUE, not %2."), name, quoted(given)));
        read(given.section('=', 0, 0).trimmed(), given.section('=', 1));
    });
}

void Options::text(const QString& name, const QString& value, const QString& help, QString& target) {
    once(name, value, help, [this, name, &target](const QString& given) {
        if (given.isEmpty())
            throw missing(name);
        target = given;
    });
}

void Options::list(const QString& name, const QString& value, const QString& help, QStringList& target) {
    repeated(name, value, help, [&target](const QString& given) { target << splitList(given); });
}

void Options::choice(const QString& name, const QString& help, const QStringList& words,
                     const std::function<void(int)>& read) {
    once(name, words.size() == 2 ? words.join('|') : "NAME", help, [=](const QString& given) {
        if (!words.contains(given))
            throw UsageError(
                fill(Text::tr("--%1 must be one of %2, not %3."), name, words.join(", "), quoted(given)));
        read(static_cast<int>(words.indexOf(given)));
    });
}

void Options::number(const QString& name, const QString& value, const QString& help,
                     std::optional<double>& target, double lowest, double highest) {
    once(name, value, help, [=, &target](const QString& given) {
        bool isNumber = false;
        const double parsed = given.toDouble(&isNumber);
        if (!isNumber || !(parsed >= lowest && parsed <= highest))
            throw UsageError(fill(Text::tr("%1 must be a number from %2 to %3, not %4."), "--" + name, lowest,
                                  highest, quoted(given)));
        target = parsed;
    });
}

std::int64_t Options::wholeNumber(const QString& name, const QString& given, std::int64_t lowest,
                                  std::int64_t highest) {
    bool isNumber = false;
    const std::int64_t parsed = given.toLongLong(&isNumber);
    if (!isNumber || parsed < lowest || parsed > highest)
        throw UsageError(fill(Text::tr("%1 must be a whole number from %2 to %3, not %4."), "--" + name,
                              lowest, highest, quoted(given)));
    return parsed;
}

UsageError Options::missing(const QString& name) const {
    return UsageError(fill(Text::tr("%1 needs --%2."), _words.first(), name));
}

QStringList Options::parse() {
    whole("threads", Text::tr("How many threads to use; one per core by default."), _threads, 1, 1024);
    if (!_parser.parse(_words))
        throw UsageError(_parser.errorText());
    const QString usage = fill(Text::tr("Usage: graphveil-cli %1 [options]"),
                               QString(_words.first() + ' ' + _operand).trimmed());
    if (_parser.isSet("help"))
        throw HelpWanted{usage + '\n' + _parser.helpText().section('\n', 1)};
    const qsizetype allowed = _operand.endsWith("...") ? operands().size() : (_operand.isEmpty() ? 0 : 1);
    if (operands().size() > allowed)
        throw UsageError(fill(Text::tr("%1 belongs to no option."), quoted(operands()[allowed])));
    if (operands().isEmpty() && !_operand.isEmpty() && !_operand.startsWith('['))
        throw UsageError(usage);
    for (const auto& [name, read] : std::as_const(_readers))
        if (const QStringList values = _parser.values(name); has(name))
            std::ranges::for_each(values.isEmpty() ? QStringList{QString()} : values, read);
    for (const auto& finish : std::as_const(_finishers))
        finish();
    for (const QString& name : std::as_const(_required))
        if (!has(name))
            throw missing(name);
    setThreadCount(_threads);
    return operands();
}

} // namespace gv
