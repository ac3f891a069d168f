#pragma once

#include "model/experiment/data_request.h"
#include "model/experiment/run.h"

#include <QCommandLineParser>

namespace gv {

/// The options of one command, checked and turned into the model's requests.
class Arguments {
public:
    enum Group { Data = 1, Json = 2, Methods = 4, Embedding = 8, Output = 16, Search = 32 };

    /// `words` starts with the command. `groups` says which options it takes.
    Arguments(const QStringList& words, const QString& summary, int groups);

    bool wantsHelp() const { return _parser.isSet("help"); }
    QString help() const;

    bool has(const QString& option) const { return _parser.isSet(option); }
    QString required(const QString& option) const;
    double number(const QString& option, double lowest, double highest) const;
    /// The values of an option that takes "A,B" and may be repeated.
    QStringList list(const QString& option) const;

    DataRequest data() const;
    StudyPlan plan() const;
    Recipe recipe() const;
    int threads() const { return has("threads") ? static_cast<int>(whole("threads", 1, 1024)) : 0; }

private:
    void addDataOptions();
    QString value(const QString& option) const;
    std::int64_t whole(const QString& option, std::int64_t lowest, std::int64_t highest) const;
    QString choice(const QString& option, const QStringList& allowed) const;
    QList<std::pair<QString, QString>> pairs(const QString& option) const;
    ImportOptions importOptions() const;

    QString _command;
    QCommandLineParser _parser;
};

} // namespace gv
