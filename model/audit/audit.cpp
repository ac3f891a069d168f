#include "model/audit/audit.h"

#include "model/audit/chance.h"
#include "model/audit/exposure.h"
#include "model/audit/subgroups.h"
#include "model/audit/utility.h"
#include "model/base/platform.h"
#include "model/learn/neighbours.h"
#include "model/numeric/threads.h"

#include <atomic>

namespace gv {
namespace {

using GraphOnlyKey = MemoKey<struct GraphOnlyTag, std::vector<Predictions>>;

constexpr Index mostQuickVictims = 1500;
constexpr Index mostVictims = 100'000;
/// A group that holds this many of each hundred victims is as good as everyone.
constexpr std::size_t nearlyEveryone = 84;
constexpr std::size_t fewVictims = 300;

struct VictimGroup {
    Victims group;
    Rows rows;
};

bool canAttack(const Classes& classes, const Rows& rows) {
    const std::vector<int> sizes = classes.sizes(rows);
    return std::any_of(sizes.begin(), sizes.end(), [&](int size) {
        return std::min<Index>(size, std::ssize(rows) - size) >= smallestJudgedClass;
    });
}

/// Counts finished fits, to report progress.
class FitCounter {
public:
    FitCounter(const Progress& progress, QString stage) : _progress(progress), _stage(std::move(stage)) {}

    void expect(Index fits) { _expected += fits; }
    void count() {
        _progress.report(_stage,
                         std::min(1.0, static_cast<double>(++_done) / static_cast<double>(_expected)));
    }

private:
    const Progress& _progress;
    QString _stage;
    Index _expected = 0;
    std::atomic<Index> _done = 0;
};

/// Audits one sensitive column.
class ColumnAuditor {
public:
    ColumnAuditor(const Study& study, const Labels& labels, const PreparedRelease& release, AuditDepth depth,
                  bool newFolds, const Progress& progress)
        : _study(study), _labels(labels), _classes(labels.classes), _release(release), _depth(depth),
          _progress(progress), _seed(Random(study.plan.seed, newFolds ? "second audit" : "audit",
                                            static_cast<std::uint64_t>(depth))
                                         .next()),
          _fits(progress,
                fill(depth == AuditDepth::Quick ? Text::tr("Quick audit of %1") : Text::tr("Attacking %1"),
                     labels.name)) {
        chooseVictims();
    }

    /// The attacks that can be judged. They and the later ones add to `guesses`.
    ColumnAudit begin(std::vector<Guesses>& guesses) {
        const std::vector<float> unset(_study.people(), std::numeric_limits<float>::quiet_NaN());
        ColumnAudit column{.name = _labels.name,
                           .majority = _classes.majorityShare(_classes.known()),
                           .confidence = unset,
                           .exposure = unset};
        attackRelease(column, guesses);
        if (_depth == AuditDepth::Full)
            column.releaseAndGraph = column.release;
        if (_depth == AuditDepth::Full && _study.plan.recipient.knowsGraph)
            attackWithGraph(column, guesses);
        return column;
    }

    void finish(ColumnAudit& column, std::vector<Guesses>& guesses) {
        column.subgroups = exposedSubgroups(_study, column.exposure, {}, _progress);
        if (!_study.plan.recipient.knowsGraph)
            attackWithGraph(column, guesses);
        column.paperMeasure = measureAsInPhine(_release.original, _classes, _study.plan.seed, _progress);
    }

    bool sampled() const { return _sampled; }

private:
    int foldCount() const { return _depth == AuditDepth::Quick ? 3 : 5; }

    Victims groupOf(const VictimGroup& victims) const {
        return 100 * victims.rows.size() >= nearlyEveryone * _everyone.size() ? Victims::Everyone
                                                                              : victims.group;
    }

    void chooseVictims() {
        Random random(_seed, "victims");
        const Index most = _depth == AuditDepth::Quick ? mostQuickVictims : mostVictims;
        std::size_t largest = 0;
        for (const Victims group : {Victims::Disclosed, Victims::Undisclosed}) {
            const Rows all = rowsWhere(_classes.known(), [&](int row) {
                return _study.disclosed[row] == (group == Victims::Disclosed) &&
                       (_depth != AuditDepth::Selection || _study.split[row] != Part::Test);
            });
            if (all.empty())
                continue;
            const Rows& rows = _groups.emplace_back(VictimGroup{group, random.sample(all, most)}).rows;
            _sampled = _sampled || rows.size() < all.size();
            _everyone.insert(_everyone.end(), rows.begin(), rows.end());
            largest = std::max(largest, rows.size());
        }
        // An outsider would learn from both groups at once, which matters when neither is nearly everyone.
        if (_depth != AuditDepth::Quick && 100 * largest < nearlyEveryone * _everyone.size())
            _groups.push_back({Victims::Everyone, _everyone});
    }

    std::vector<Predictions> crossValidate(const std::vector<Attacker>& attackers, const Rows& victims,
                                           int repeat = 0) {
        return CrossValidation{_classes, victims, foldCount(), _seed + repeat}.run(attackers, _progress,
                                                                                   [&] { _fits.count(); });
    }

    /// Among few victims much hangs on how the folds fall, so they are drawn several times.
    int repeatsFor(const Rows& victims) const {
        return _depth != AuditDepth::Quick && victims.size() < fewVictims ? 3 : 1;
    }

    std::vector<Predictions> predictionsOf(const std::vector<Attacker>& attackers, const Rows& victims) {
        std::vector<std::vector<Predictions>> repeats(attackers.size());
        for (int repeat = 0; repeat < repeatsFor(victims); ++repeat) {
            std::vector<Predictions> once = crossValidate(attackers, victims, repeat);
            for (std::size_t i = 0; i < once.size(); ++i)
                repeats[i].push_back(std::move(once[i]));
        }
        std::vector<Predictions> predictions;
        predictions.reserve(repeats.size() + 1);
        for (const std::vector<Predictions>& opinions : repeats)
            predictions.push_back(meanOf(opinions, opinions[0].attacker));
        predictions.push_back(meanOf(predictions, "ensemble"));
        return predictions;
    }

    GroupAudit scoreGroup(const VictimGroup& victims, const std::vector<Predictions>& predictions) const {
        GroupAudit group{victims.group, static_cast<int>(victims.rows.size()), _classes.sizes(victims.rows),
                         _classes.majorityShare(victims.rows)};
        if (canAttack(_classes, victims.rows))
            group.attacks.resize(predictions.size());
        const Classes truth = _classes.subset(victims.rows);
        parallelFor(std::ssize(group.attacks), [&](Index i) {
            _progress.throwIfStopped();
            group.attacks[i] = scoreAttack(predictions[i], truth);
        });
        return group;
    }

    /// Each group is attacked within itself: a method may treat the people it saw differently.
    void attackRelease(ColumnAudit& column, std::vector<Guesses>& guesses) {
        const auto attackers = _depth == AuditDepth::Quick ? quickAttackers(_release, _everyone)
                                                           : releaseAttackers(_release, _everyone);
        for (const VictimGroup& victims : _groups)
            _fits.expect(std::ssize(attackers) * repeatsFor(victims.rows) * foldCount());
        for (const VictimGroup& victims : _groups) {
            const auto predictions = canAttack(_classes, victims.rows)
                                         ? predictionsOf(attackers, victims.rows)
                                         : std::vector<Predictions>();
            const GroupAudit& group = column.release.groups.emplace_back(scoreGroup(victims, predictions));
            if (!predictions.empty())
                guesses.push_back({victims.rows, predictions, {}, groupOf(victims)});
            if (_depth == AuditDepth::Full && !predictions.empty() && victims.group != Victims::Everyone)
                addExposure(column, predictions[&group.worst() - group.attacks.data()], _classes,
                            victims.rows, _progress);
        }
        judgeAgainstChance(column.release);
    }

    /// Graph attackers learn from all victims at once, as known neighbours are their strength.
    void attackWithGraph(ColumnAudit& column, std::vector<Guesses>& guesses) {
        if (_study.network().graph().edgeCount() == 0 || !canAttack(_classes, _everyone))
            return;
        _fits.expect(Index{6} * foldCount());
        const Memo shared = _study.memo.scoped(asText(_seed).toUtf8()).scoped(_labels.name.toUtf8());
        const auto controls = shared.get(GraphOnlyKey(), [&] {
            return crossValidate(graphAttackers(_study.network(), shared), _everyone);
        });
        // What the controls have freed lies in pieces, which the next attackers could not use.
        if (_sampled)
            releaseFreedMemory();
        const auto predictions =
            crossValidate(releaseAndGraphAttackers(_release, _everyone, _study.network(), shared), _everyone);
        for (std::size_t i = 0; i < _groups.size(); ++i) {
            const VictimGroup& victims = _groups[i];
            const Rows places = placesIn(_everyone, victims.rows);
            guesses.push_back({victims.rows, takeRows(predictions, places), takeRows(*controls, places),
                               groupOf(victims), true});
            column.graphOnly.groups.push_back(scoreGroup(victims, guesses.back().controls));
            // Whoever has both can also use either alone.
            std::vector<Attack>& attacks = column.releaseAndGraph.groups[i].attacks;
            for (const GroupAudit& more :
                 {scoreGroup(victims, guesses.back().attacks), column.graphOnly.groups[i]})
                attacks.insert(attacks.end(), more.attacks.begin(), more.attacks.end());
        }
        judgeAgainstChance(column.graphOnly);
        judgeAgainstChance(column.releaseAndGraph);
    }

    const Study& _study;
    const Labels& _labels;
    const Classes& _classes;
    const PreparedRelease& _release;
    AuditDepth _depth;
    const Progress& _progress;
    std::uint64_t _seed;
    FitCounter _fits;
    std::vector<VictimGroup> _groups;
    Rows _everyone;
    bool _sampled = false;
};

PreparedRelease preparedFor(const Study& study, const Matrix& vectors, const Progress& progress) {
    if (vectors.rows() != study.people() || vectors.cols() == 0 || !vectors.allFinite())
        throw InputError(
            Text::tr("The release cannot be audited: it needs one row of finite numbers for each person."));
    return {vectors, progress};
}

Audit firstAttacks(const Study& study, const PreparedRelease& release, AuditDepth depth, bool newFolds,
                   Panel& guesses, const Progress& progress) {
    Audit audit{depth};
    for (const Labels& labels : study.sensitive)
        audit.columns.push_back(
            ColumnAuditor(study, labels, release, depth, newFolds, progress).begin(guesses.emplace_back()));
    return audit;
}

void addTheRest(Audit& audit, const Study& study, const PreparedRelease& release, bool newFolds,
                Panel& guesses, const Progress& progress) {
    progress.report(Text::tr("Measuring utility"), 0);
    audit.utility = measureUtility(study, release, audit.depth, progress);
    if (audit.depth != AuditDepth::Full)
        return;
    if (study.task)
        audit.utility.paperMeasure =
            measureAsInPhine(release.original, study.task->classes, study.plan.seed, progress);
    for (std::size_t place = 0; place < study.sensitive.size(); ++place) {
        const Labels& labels = study.sensitive[place];
        ColumnAuditor auditor(study, labels, release, audit.depth, newFolds, progress);
        auditor.finish(audit.columns[place], guesses[place]);
        if (auditor.sampled())
            audit.notes << fill(Text::tr("%1 was attacked on a random sample of %2 people per group."),
                                quoted(labels.name), mostVictims);
    }
    if (Index{study.people()} * 4 / 5 > mostKnnReferenceRows)
        audit.notes << fill(Text::tr("The kNN attacker compared each person with at most %1 others."),
                            mostKnnReferenceRows);
}

} // namespace

Audit auditRelease(const Study& study, const Matrix& vectors, AuditDepth depth, const Progress& progress,
                   bool newFolds, Panel* guesses) {
    const PreparedRelease release = preparedFor(study, vectors, progress);
    Panel panel;
    Audit audit = firstAttacks(study, release, depth, newFolds, panel, progress);
    addTheRest(audit, study, release, newFolds, panel, progress);
    if (guesses != nullptr)
        *guesses = std::move(panel);
    return audit;
}

Audit beginAudit(const Study& study, const Matrix& vectors, Panel& guesses, const Progress& progress) {
    return firstAttacks(study, preparedFor(study, vectors, progress), AuditDepth::Full, false, guesses,
                        progress);
}

void finishAudit(Audit& audit, const Study& study, const Matrix& vectors, Panel& guesses,
                 const Progress& progress) {
    addTheRest(audit, study, PreparedRelease(vectors, progress), false, guesses, progress);
}

double quickLeakage(const Study& study, const Matrix& vectors, const Progress& progress) {
    Panel unread;
    return firstAttacks(study, PreparedRelease(vectors, progress), AuditDepth::Quick, false, unread, progress)
        .leakage();
}

} // namespace gv
