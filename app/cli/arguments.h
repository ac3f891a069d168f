#pragma once

#include "model/load/data_request.h"
#include "model/project/ledger.h"
#include "model/run/run.h"
#include "model/sweep/sweep.h"

#include <QCommandLineParser>

namespace gv {

/// The options of one command, checked and turned into the model's requests.
class Arguments {
public:
    enum Group {
        Data = 1 << 0,
        Json = 1 << 1,
        Methods = 1 << 2,
        Embedding = 1 << 3,
        Output = 1 << 4,
        Search = 1 << 5,
        Afresh = 1 << 6,
        Sweep = 1 << 7,
        Folder = 1 << 8,
        OneRun = 1 << 9,
        Export = 1 << 10,
        Report = 1 << 11,
        Reproduce = 1 << 12,
        ForRecipient = 1 << 13,
        Package = 1 << 14,
        Share = 1 << 15,
        Covered = 1 << 16,
        People = 1 << 17
    };

    /// `words` starts with the command. `groups` says which options it takes.
    Arguments(const QStringList& words, const QString& summary, int groups, const QString& operand = {});

    bool wantsHelp() const { return _parser.isSet("help"); }
    QString help() const;

    bool has(const QString& option) const;
    QString required(const QString& option) const;
    /// Empty if it was not given.
    QString optional(const QString& option) const { return has(option) ? required(option) : QString(); }
    /// A whole number from 1, or `absent`.
    int count(const QString& option, int absent) const {
        return has(option) ? static_cast<int>(whole(option, 1, 1'000'000)) : absent;
    }
    QStringList operands() const { return _parser.positionalArguments(); }
    double number(const QString& option, double lowest, double highest) const;
    /// The values of an option that takes "A,B" and may be repeated.
    QStringList list(const QString& option) const;

    DataRequest data() const;
    StudyPlan plan() const;
    Recipient recipient() const;
    Cover cover() const { return {optional("to"), optional("purpose"), optional("author")}; }
    Recipe recipe() const;
    SweepPlan sweep() const;
    Shard shard() const;
    int threads() const { return has("threads") ? static_cast<int>(whole("threads", 1, 1024)) : 0; }

private:
    void addDataOptions();
    void addLayoutOptions();
    void addRecipientOptions();
    void addPackageOptions(int groups);
    void addProjectOptions(int groups);
    QString value(const QString& option) const;
    std::int64_t whole(const QString& option, std::int64_t lowest, std::int64_t highest) const;
    QString choice(const QString& option, const QStringList& allowed) const;
    QList<std::pair<QString, QString>> pairs(const QString& option) const;
    ImportOptions importOptions() const;
    /// Names, or "none".
    QStringList columns(const QString& option) const;

    QString _command;
    QCommandLineParser _parser;
};

void requireSensitive(const StudyPlan& plan);

} // namespace gv
