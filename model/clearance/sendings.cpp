#include "model/clearance/sendings.h"

#include "model/run/earlier_releases.h"

namespace gv {
namespace {

QHash<QString, int> placesOfIds(const QStringList& ids) {
    QHash<QString, int> places;
    for (int person = 0; person < ids.size(); ++person)
        places[ids[person]] = person;
    return places;
}

/// What a sending holds of these people, and their places.
std::pair<Matrix, Rows> partOf(const Sending& sending, const QHash<QString, int>& places) {
    const Rows rows =
        rowsWhere(allRows(sending.ids.size()), [&](int row) { return places.contains(sending.ids[row]); });
    Rows people;
    for (const int row : rows)
        people.push_back(places[sending.ids[row]]);
    return {takeRows(sending.sent, rows), people};
}

} // namespace

Copies copiesOf(const Project& project, const Ledger& ledger) {
    Copies copies;
    QStringList paths{QFileInfo(project.path()).canonicalFilePath()};
    const auto follow = [&](const Project& from, const Ledger& own) {
        for (const QString& copy : own.copies) {
            const QFileInfo file(from.folder().filePath(copy));
            if (const QString path =
                    file.exists() ? file.canonicalFilePath() : QDir::cleanPath(file.filePath());
                !paths.contains(path))
                paths << path;
        }
    };
    follow(project, ledger);
    QSet<QString> keys;
    for (const Sending& sending : ledger.sendings)
        keys << sending.key;
    for (qsizetype next = 1; next < paths.size(); ++next) {
        const auto copy = QFileInfo::exists(paths[next]) ? Project::open(paths[next]) : nullptr;
        const Ledger own = copy ? copy->ledger() : Ledger();
        // Another project may have taken the copy's place.
        if (std::ranges::none_of(own.sendings,
                                 [&](const Sending& each) { return keys.contains(each.key); })) {
            copies.missing << paths[next];
            continue;
        }
        copies.found.push_back(copy);
        follow(*copy, own);
    }
    return copies;
}

Ledger wholeLedger(const Project& project, Ledger own) {
    const Copies copies = copiesOf(project, own);
    const auto add = [&](const Project& from, std::vector<Sending> sendings) {
        for (Sending& sending : sendings) {
            sending.place = QDir::cleanPath(from.folder().absoluteFilePath(sending.place));
            if (std::ranges::count(own.sendings, sending.key, &Sending::key) == 0)
                own.sendings.push_back(std::move(sending));
        }
    };
    add(project, std::exchange(own.sendings, {}));
    for (const auto& copy : copies.found) {
        Ledger other = copy->ledger();
        own.withdrawn << other.withdrawn;
        add(*copy, std::move(other.sendings));
    }
    own.withdrawn.removeDuplicates();
    return own;
}

QSet<QString> enteredIn(const Ledger& ledger) {
    QSet<QString> entered(ledger.withdrawn.begin(), ledger.withdrawn.end());
    for (const Sending& sending : ledger.sendings)
        entered += QSet<QString>(sending.ids.begin(), sending.ids.end());
    return entered;
}

Pseudonyms pseudonymsIn(const Ledger& ledger) {
    Pseudonyms all;
    for (const Sending& sending : ledger.sendings)
        for (qsizetype row = 0; row < sending.pseudonyms.size(); ++row)
            all[sending.ids[row]] = sending.pseudonyms[row];
    return all;
}

Matrix sentBefore(const Ledger& ledger, const QStringList& ids, const Matrix& same) {
    const QHash<QString, int> places = placesOfIds(ids);
    Matrix all;
    QSet<QByteArray> seen;
    for (const Sending& sending : ledger.sendings) {
        const auto [own, people] = partOf(sending, places);
        if (people.empty() || seen.contains(digestOf(own)) ||
            (same.cols() >= own.cols() && own == takeRows(same, people).leftCols(own.cols())))
            continue;
        seen << digestOf(own);
        all = sideBySide({all, withAbsentPeople(own, people, static_cast<int>(ids.size()))});
    }
    return all;
}

bool wasSent(const Ledger& ledger, const QStringList& ids, const Matrix& rows) {
    const QHash<QString, int> places = placesOfIds(ids);
    return std::ranges::any_of(ledger.sendings, [&](const Sending& sending) {
        const auto [own, people] = partOf(sending, places);
        return std::ssize(people) == ids.size() - ids.count(QString()) && own.cols() >= rows.cols() &&
               own.leftCols(rows.cols()) == takeRows(rows, people);
    });
}

Matrix sentInOtherRows(const Ledger& ledger, const QStringList& ids, const Owners& owners) {
    Matrix all;
    if (owners.isEmpty())
        return all;
    const QSet<QString> here(ids.begin(), ids.end());
    for (const Sending& sending : ledger.sendings) {
        QHash<QString, Rows> rowsOf;
        for (int row = 0; row < sending.ids.size(); ++row)
            if (const QString& id = sending.ids[row]; owners.contains(id) && !here.contains(id))
                rowsOf[owners[id]].push_back(row);
        const Rows people =
            rowsWhere(allRows(ids.size()), [&](int row) { return rowsOf.contains(owners.value(ids[row])); });
        Matrix means(std::ssize(people), sending.sent.cols());
        for (Index place = 0; place < means.rows(); ++place)
            means.row(place) = takeRows(sending.sent, rowsOf[owners[ids[people[place]]]]).colwise().mean();
        if (!people.empty())
            all = sideBySide({all, withAbsentPeople(means, people, static_cast<int>(ids.size()))});
    }
    return all;
}

QString sendingLine(const Sending& sending) {
    const QString to =
        sending.cover.to.isEmpty() ? Text::tr("an unnamed recipient") : quoted(sending.cover.to);
    const QString line = sending.ids.isEmpty() ? fill(Text::tr("%1: the report on run %2, to %3, in %4"),
                                                      sending.date, sending.run, to, sending.place)
                                               : fill(Text::tr("%1: %2 people, to %3, in %4"), sending.date,
                                                      sending.ids.size(), to, sending.place);
    return sending.links.draw.isEmpty()
               ? line
               : fill(Text::tr("%1, with links private at ε = %2"), line, sending.links.epsilon);
}

} // namespace gv
