#include "model/workflow/sendings.h"

#include "model/base/error.h"
#include "model/load/batch_data.h"
#include "model/run/auditing.h"
#include "model/run/earlier_releases.h"

#include <QDate>
#include <QFileInfo>
#include <QSet>
#include <QUuid>

namespace gv {
namespace {

/// The other projects that share a sending with this one, or with one of those.
std::vector<std::shared_ptr<Project>> copiesOf(Project& project) {
    std::vector<std::shared_ptr<Project>> copies;
    std::vector<Sending> waiting = project.ledger().sendings;
    QSet<QString> seen{QFileInfo(project.path()).canonicalFilePath()};
    while (!waiting.empty()) {
        const Sending sending = std::move(waiting.back());
        waiting.pop_back();
        for (const QString& path : sending.projects) {
            if (const QString real = QFileInfo(path).canonicalFilePath();
                real.isEmpty() || seen.contains(real))
                continue;
            seen << QFileInfo(path).canonicalFilePath();
            const auto copy = Project::open(path);
            const std::vector<Sending> own = copy->ledger().sendings;
            // Another project may have taken the copy's place.
            if (std::none_of(own.begin(), own.end(),
                             [&](const Sending& each) { return each.key == sending.key; }))
                continue;
            copies.push_back(copy);
            waiting.insert(waiting.end(), own.begin(), own.end());
        }
    }
    return copies;
}

QString sendingLine(const Sending& sending) {
    return fill(Text::tr("%1: %2 people, to %3, in %4"), sending.date, sending.ids.size(),
                sending.cover.to.isEmpty() ? Text::tr("an unnamed recipient") : quoted(sending.cover.to),
                sending.place);
}

QString lastingIdOf(Project& project, const Pseudonyms& pseudonyms, const QString& name) {
    if (const QString id = pseudonyms.key(name); !id.isEmpty())
        return id;
    for (const int number : project.dataTitles().keys()) {
        const StoredData data = project.data(number);
        if (const qsizetype person = data.dataset->ids.indexOf(name); person >= 0)
            return lastingIds(data)[person];
    }
    if (!pseudonyms.contains(name))
        throw InputError(project.path(), fill(Text::tr("No one has the id %1."), quoted(name)));
    return name;
}

} // namespace

Ledger wholeLedger(Project& project) {
    Ledger whole = project.ledger();
    for (const auto& copy : copiesOf(project)) {
        Ledger own = copy->ledger();
        whole.withdrawn << own.withdrawn;
        for (Sending& sending : own.sendings)
            if (std::none_of(whole.sendings.begin(), whole.sendings.end(),
                             [&](const Sending& each) { return each.key == sending.key; }))
                whole.sendings.push_back(std::move(sending));
    }
    whole.withdrawn.removeDuplicates();
    return whole;
}

Pseudonyms pseudonymsIn(const Ledger& ledger) {
    Pseudonyms all;
    for (const Sending& sending : ledger.sendings)
        for (qsizetype row = 0; row < sending.pseudonyms.size(); ++row)
            all[sending.ids[row]] = sending.pseudonyms[row];
    return all;
}

Matrix sentBefore(const Ledger& ledger, const QStringList& ids, const Matrix& same) {
    QHash<QString, int> places;
    for (int person = 0; person < ids.size(); ++person)
        places[ids[person]] = person;
    Matrix all;
    QSet<QByteArray> seen;
    for (const Sending& sending : ledger.sendings) {
        Rows rows;
        Rows people;
        for (int row = 0; row < sending.ids.size(); ++row) {
            if (const int person = places.value(sending.ids[row], -1); person >= 0) {
                rows.push_back(row);
                people.push_back(person);
            }
        }
        const Matrix own = takeRows(sending.sent, rows);
        if (rows.empty() || seen.contains(digestOf(own)) ||
            (same.cols() >= own.cols() && own == takeRows(same, people).leftCols(own.cols())))
            continue;
        seen << digestOf(own);
        all = sideBySide({all, withAbsentPeople(own, people, static_cast<int>(ids.size()))});
    }
    return all;
}

Run asSentNow(Project& project, const RunRecord& record, Run run, const Progress& progress) {
    const Ledger ledger = wholeLedger(project);
    QStringList ids = lastingIds(project.data(record.data));
    const Rows released =
        rowsWhere(run.released(), [&](int person) { return !ledger.withdrawn.contains(ids[person]); });
    if (released.empty())
        throw InputError(Text::tr("Everyone in this release has been withdrawn."));
    QStringList releasedIds(ids.size());
    for (const int person : released)
        releasedIds[person] = ids[person];
    const Matrix before =
        sentBefore(ledger, releasedIds, AuditInput{*run.study, run.release->vectors}.sent());
    if (released == run.released() && digestOf(before) == digestOf(run.sentBefore))
        return run;
    run.batch = std::ssize(released) < ids.size() ? released : Rows();
    run.sentBefore = before;
    const Recipient recipient = run.study->plan.recipient;
    return assessedFor(std::move(run), recipient, progress);
}

void commitSending(Project& project, OutputFiles& files, const RunRecord& record, const Run& run,
                   Sending sending, const std::function<void()>& beforeCommit) {
    const QStringList ids = lastingIds(project.data(record.data));
    for (const int person : run.released())
        sending.ids << ids[person];
    sending.key = QUuid::createUuid().toString(QUuid::Id128);
    sending.date = QDate::currentDate().toString(Qt::ISODate);
    sending.projects << QFileInfo(project.path()).absoluteFilePath();
    sending.run = record.number;
    sending.fit = sending.fit > 0 ? sending.fit : record.number;
    sending.sent = takeRows(AuditInput{*run.study, run.release->vectors}.sent(), run.released());
    files.flush();
    project.changeLedger([&](Ledger& ledger) { ledger.sendings.push_back(sending); });
    try {
        if (beforeCommit)
            beforeCommit();
        files.commit();
    } catch (const InputError&) {
        project.changeLedger([&](Ledger& ledger) {
            std::erase_if(ledger.sendings, [&](const Sending& each) { return each.key == sending.key; });
        });
        throw;
    }
}

QStringList withdraw(Project& project, const QStringList& names) {
    const Ledger ledger = wholeLedger(project);
    const Pseudonyms pseudonyms = pseudonymsIn(ledger);
    QStringList ids;
    QStringList sentences;
    for (const QString& name : names) {
        const QString id = lastingIdOf(project, pseudonyms, name);
        ids << id;
        sentences << fill(Text::tr("%1 is withdrawn, and will be in no later release."), quoted(name));
        for (const Sending& sending : ledger.sendings)
            if (const qsizetype row = sending.ids.indexOf(id); row >= 0)
                sentences << fill(
                    Text::tr("They were already sent as %1 (%2). Ask the recipient to delete that row."),
                    quoted(sending.pseudonyms.value(row, name)), sendingLine(sending));
    }
    const auto bar = [&](Project& each) {
        each.changeLedger([&](Ledger& own) { (own.withdrawn << ids).removeDuplicates(); });
        each.erasePeople(ids);
    };
    for (const auto& copy : copiesOf(project))
        bar(*copy);
    bar(project);
    return sentences << Text::tr("Nothing was fitted again, so the stored maps and the others' vectors still "
                                 "rest on everyone's data.");
}

QStringList sendingLines(const Ledger& ledger) {
    QStringList lines;
    for (const Sending& sending : ledger.sendings)
        lines << sendingLine(sending);
    lines.sort();
    if (!ledger.withdrawn.isEmpty())
        lines << fill(Text::tr("Withdrawn: %1."), listSome(ledger.withdrawn, 100));
    return lines.isEmpty() ? QStringList{Text::tr("Nothing has been sent from this project.")} : lines;
}

} // namespace gv
