#include "model/methods/cohorts/lots.h"

#include "model/base/sha256.h"
#include "model/data/release.h"
#include "model/methods/cohorts/teacher.h"
#include "model/numeric/packing.h"

#include <QtEndian>

namespace gv {
namespace {

void drawFor(Lots& lots, int people, Random random) {
    Random wide = streamKeyedBy(lots.wideKey + lots.digest);
    for (int person = 0; person < people; ++person) {
        lots.folds.push_back(random.below(teacherFolds));
        const double narrow = random.uniform();
        lots.tieBreaks.push_back(lots.wideKey.isEmpty() ? narrow : wide.uniform());
    }
}

} // namespace

Lots Lots::of(const TrainingView& view) const {
    Lots lots{.key = key, .digest = digestOf(view.features), .wideKey = wideKey};
    if (lots.digest == digest) {
        expectPacked(std::ssize(folds) == view.people() && std::ssize(tieBreaks) == view.people());
        return *this;
    }
    drawFor(lots, view.people(),
            Random(key, "newcomers", qFromLittleEndian<quint64>(lots.digest.constData())));
    // New lots would let a person's rows average out, and be judged by models that saw their secret.
    for (int row = 0; row < std::ssize(view.fittedRows); ++row) {
        const int fitted = view.fittedRows[row];
        if (fitted < 0)
            continue;
        expectPacked(fitted < std::ssize(folds));
        lots.folds[row] = folds[fitted];
        lots.tieBreaks[row] = tieBreaks[fitted];
        lots.returningRows.push_back(row);
        lots.returningPersons.push_back(persons.empty() ? fitted : persons[fitted]);
    }
    return lots;
}

Lots drawLots(const TrainingView& view) {
    Lots lots{.digest = digestOf(view.features)};
    lots.key = Random(qFromLittleEndian<quint64>(lots.digest.constData()), "cohorts", view.seed).next();
    lots.wideKey = sha256(lots.digest + view.secret + QByteArray::number(quint64{view.seed}));
    drawFor(lots, view.people(), Random(lots.key, "lots"));
    // One person's rows share a fold, or a model would learn their secret from the others.
    if (!view.groups.empty()) {
        lots.folds = take(lots.folds, view.groups);
        lots.persons = view.personsOf(allRows(view.people())).of;
    }
    return lots;
}

void fields(Fields& f, Lots& lots) {
    f("key", lots.key)("fitted_on", lots.digest)("folds", lots.folds)("tie_breaks", lots.tieBreaks);
    f("wide_key", lots.wideKey)("persons", lots.persons);
    expectPacked(lots.tieBreaks.size() == lots.folds.size() &&
                 (lots.persons.empty() || lots.persons.size() == lots.folds.size()) &&
                 std::ranges::all_of(lots.persons, [&](int person) {
                     return person >= 0 && person < std::ssize(lots.folds);
                 }));
}

} // namespace gv
