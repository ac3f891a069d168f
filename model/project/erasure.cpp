#include "model/project/erasure.h"

#include "model/data/later_people.h"
#include "model/load/batch_data.h"
#include "model/project/stored_forms.h"

namespace gv {
namespace {

/// The places of these ids, in rising order.
Rows placesOf(const QStringList& wanted, const QStringList& ids) {
    const QSet<QString> set(wanted.begin(), wanted.end());
    return rowsWhere(allRows(ids.size()), [&](int place) { return set.contains(ids[place]); });
}

/// Their rows become the mean of the others'. In a column that sums to 0 the others would add up to theirs,
/// so the others are centred anew if they `mayMove`.
void eraseRows(Matrix& vectors, const Rows& people, bool mayMove) {
    const auto count = static_cast<double>(vectors.rows());
    const Eigen::ArrayXd mean = columnSums(vectors).transpose() / count;
    const Eigen::ArrayXd size = (columnSums(vectors.cwiseAbs2()).transpose() / count).cwiseSqrt();
    putRows(vectors, people, Matrix::Zero(std::ssize(people), vectors.cols()));
    const RowVector others =
        (columnSums(vectors) / std::max(1.0, count - static_cast<double>(people.size()))).cast<float>();
    putRows(vectors, people, others.replicate(std::ssize(people), 1));
    for (Index column = 0; column < vectors.cols() && mayMove; ++column)
        if (std::abs(mean[column]) < 1e-5 * size[column])
            vectors.col(column).array() -= others[column];
}

bool mentionsAny(const QString& text, const QStringList& words) {
    return std::ranges::any_of(
        words, [&](const QString& word) { return text == word || text.contains(quoted(word)); });
}

void eraseFromFindings(StoredFindings& findings, const Rows& people, const QStringList& gone) {
    const auto isErased = [&](int person) {
        return std::binary_search(people.begin(), people.end(), person);
    };
    const auto isGone = [&](const QString& text) { return mentionsAny(text, gone); };
    Audit& audit = findings.audit;
    for (ColumnAudit& column : audit.columns) {
        for (const int person : people)
            if (person < std::min(std::ssize(column.exposure), std::ssize(column.confidence)))
                column.exposure[person] = column.confidence[person] = std::numeric_limits<float>::quiet_NaN();
        // A group's name may end at their value.
        column.subgroups.clear();
    }
    std::erase_if(audit.assessment.findings, [&](const Finding& finding) {
        return finding.threat == "reconstruction" && isGone(finding.target);
    });
    for (Finding& finding : audit.assessment.findings) {
        std::erase_if(finding.detail.exposed, isErased);
        std::erase_if(finding.detail.curve, [&](const Score& score) { return isGone(score.name); });
        finding.knows.columns.removeIf(isGone);
        if (std::ranges::any_of(gone,
                                [&](const QString& word) { return finding.detail.aspect.contains(word); }))
            finding.detail.aspect.clear();
    }
    std::erase_if(audit.utility.columns, [&](const Score& score) { return isGone(score.name); });
    audit.utility.distributions.clear();
    findings.releaseNotes.removeIf(isGone);
    audit.assessment.outdated = true;
}

void eraseFromRun(Database& database, int number, const Rows& people, const Dataset& rest,
                  const QStringList& gone, bool wasSent) {
    for (const char* part : {"release", "input", "sent_before"}) {
        if (Matrix vectors = readStored<Matrix>(database, runPart(number, part)).value_or(Matrix());
            vectors.rows() == rest.people()) {
            eraseRows(vectors, people, !wasSent);
            writeStored(database, runPart(number, part), vectors);
        }
    }
    if (auto maps = readStored<StoredMaps>(database, runPart(number, "maps"))) {
        maps->encoder.forget(gone, rest);
        writeStored(database, runPart(number, "maps"), *maps);
    }
    if (auto findings = readStored<StoredFindings>(database, runPart(number, "findings"))) {
        eraseFromFindings(*findings, people, gone);
        writeStored(database, runPart(number, "findings"), *findings);
    }
}

/// The texts that the owner has named in a role. They must keep their names, or the roles would fail.
QStringList textsInRoles(Database& database) {
    std::vector<StudyPlan> plans{readStored<Focus>(database, "focus").value_or(Focus()).plan};
    for (const QVariantList& row : database.query("SELECT number FROM runs"))
        plans.push_back(requiredPart<RunRecord>(database, runPart(row[0].toInt(), "record")).plan);
    QStringList names;
    for (const StudyPlan& plan : plans)
        names << plan.ignoredTexts << plan.recipient.known.value_or(QStringList());
    return names;
}

} // namespace

QStringList eraseEverywhere(Database& database, const QStringList& ids) {
    Ledger ledger = readStored<Ledger>(database, "ledger").value_or(Ledger());
    QSet<int> sentRuns;
    for (Sending& sending : ledger.sendings) {
        if (!sending.ids.isEmpty())
            sentRuns << sending.run;
        if (const Rows rows = placesOf(ids, sending.ids); !rows.empty())
            eraseRows(sending.sent, rows, false);
    }
    (ledger.withdrawn << ids).removeDuplicates();
    writeStored(database, "ledger", ledger);

    const QStringList named = textsInRoles(database);
    QStringList allGone;
    for (const QVariantList& row : database.query("SELECT number FROM data")) {
        const QString name = "data/" + row[0].toString();
        StoredData data = readData(database, name);
        const Rows people = placesOf(ids, lastingIds(data));
        if (people.empty())
            continue;
        Dataset rest = *data.dataset;
        const QStringList gone = erasePeopleFrom(rest, people, named);
        for (QStringList* lines : {&rest.warnings, &rest.dropped})
            lines->removeIf([&](const QString& line) { return mentionsAny(line, gone + ids); });
        data.dataset = std::make_shared<const Dataset>(std::move(rest));
        writeData(database, name, data);
        database.query("UPDATE data SET digest = ? WHERE number = ?",
                       {digestOf(*data.dataset) + '/' + row[0].toString(), row[0]});
        for (const QVariantList& run : database.query("SELECT number FROM runs WHERE data = ?", {row[0]}))
            eraseFromRun(database, run[0].toInt(), people, *data.dataset, gone,
                         sentRuns.contains(run[0].toInt()));
        allGone << gone;
    }
    allGone.removeDuplicates();
    return allGone;
}

} // namespace gv
