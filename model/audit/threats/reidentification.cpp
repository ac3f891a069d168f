#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/linkage.h"
#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/audit/threat.h"
#include "model/audit/totals.h"
#include "model/base/text.h"
#include "model/learn/equal_rows.h"
#include "model/learn/neighbours.h"
#include "model/learn/trees.h"

#include <QHash>

namespace gv {
namespace {

constexpr Index mostTargets = 2500;
constexpr Index mostRehearsed = 1200;
/// Each linker's nearest rows join a person's shortlist.
constexpr int nearestKept = 4;
/// Rows are searched so many at a time, as all of them, placed, would be the largest thing in memory.
constexpr Index searchedAtOnce = 32'768;
constexpr Index mostGapsRead = 24;
/// Picks that are right more often than not single people out, whatever the average.
constexpr double surePick = 0.5;

/// One attacker's first try at each target.
struct Picks {
    QString attacker;
    /// The chance that the pick is right: a row that k people share is one's own once in k.
    Eigen::VectorXd right;
    std::vector<float> confidence;
};

struct Roles {
    Rows seeds;
    /// The seeds on which the attacker learns to choose from a shortlist.
    Rows rehearsed;
    Rows targets;
    /// The people whose rows are left once the seeds' are struck out.
    Rows open;
    /// As Classes::groups. Any row of the target counts as theirs.
    std::vector<int> groups;
    /// The seeds on which the linkers are fitted.
    Rows taught = {};

    Rows asked() const { return joined(targets, rehearsed); }
};

class Matcher {
public:
    /// `known` has the rows of the taught, and then of the asked. `groups` are of people whose rows are
    /// equal.
    Matcher(const Roles& roles, const Matrix& known, const RowsOf& rowsOf, Classes groups,
            const Progress& progress)
        : _roles(roles), _groups(std::move(groups)), _holders(_groups.sizes(roles.open)),
          _asked(roles.asked()), _progress(progress) {
        for (const int row : roles.groups.empty() ? Rows() : roles.open)
            ++_ownRows[{roles.groups[row], _groups.of[row]}];
        const RobustMap map =
            fitRobustMap(rowsOf(scalingSample(std::ssize(_groups.of))), widestLinked, progress);
        _linkers = fitLinkers({known.topRows(std::ssize(roles.taught)), map(rowsOf(roles.taught))},
                              known.bottomRows(std::ssize(_asked)), progress);
        const Rows members = firstMembers(_groups);
        const RowsOf scaledRows = [&](const Rows& vectors) { return map(rowsOf(take(members, vectors))); };
        drawUpShortlists(scaledRows);
        _listedRows = scaledRows(_listed);
    }

    std::vector<Picks> picks() const {
        const Matrix described = describeShortlists();
        std::vector<Picks> all;
        for (Index place = 0; place < std::ssize(_linkers); ++place)
            all.push_back(pickBy(_linkers[place].key, -described.col(2 * place), true));
        Classes own{{}, 2};
        Rows train;
        Rows query;
        for (std::size_t i = 0; i < _asked.size(); ++i) {
            for (const int row : _shortlists[i]) {
                (i < _roles.targets.size() ? query : train).push_back(static_cast<int>(own.of.size()));
                own.of.push_back(row == _groups.of[_asked[i]] ? 1 : 0);
            }
        }
        constexpr TreeOptions chooser{.rounds = 40, .depth = 4, .rate = 0.2F};
        all.push_back(pickBy(
            "trees", fitPredictTrees(described, {own, train, query, 0, _progress}, chooser).col(1), false));
        return all;
    }

private:
    void drawUpShortlists(const RowsOf& scaledRows) {
        // For each linker and person, the squared distances of the nearest vectors so far.
        using Nearest = std::vector<std::pair<float, int>>;
        std::vector nearest(_linkers.size(), std::vector<Nearest>(_asked.size()));
        for (Index first = 0; first < _groups.count; first += searchedAtOnce) {
            const Rows block = rowsBetween(first, std::min<Index>(first + searchedAtOnce, _groups.count));
            const Matrix rows = scaledRows(block);
            for (std::size_t place = 0; place < _linkers.size(); ++place) {
                const Linker& linker = _linkers[place];
                const Matrix placed = linker.placeRows(rows);
                for (Index i = 0;
                     const Rows& found : nearestNeighbours(placed, linker.people, nearestKept, _progress)) {
                    Nearest& own = nearest[place][i];
                    for (const int row : found)
                        own.emplace_back((placed.row(row) - linker.people.row(i)).squaredNorm(), block[row]);
                    std::ranges::sort(own);
                    own.resize(std::min<std::size_t>(own.size(), nearestKept));
                    ++i;
                }
            }
        }
        _shortlists.resize(_asked.size());
        std::vector<bool> listed(_groups.count, false);
        for (const std::vector<Nearest>& ofLinker : nearest)
            for (std::size_t i = 0; i < _asked.size(); ++i)
                for (const auto& [distance, vector] : ofLinker[i])
                    if (std::ranges::count(_shortlists[i], vector) == 0)
                        listed[_shortlists[i].emplace_back(vector)] = true;
        _listed = rowsWhere(allRows(_groups.count), [&](int vector) { return listed[vector]; });
    }

    /// For each person and shortlisted row: each linker's distance and its excess over the least, the gap
    /// along each of the first dimensions, and how many hold the row.
    Matrix describeShortlists() const {
        Rows vectors;
        for (const Rows& shortlist : _shortlists)
            vectors = joined(std::move(vectors), shortlist);
        const Rows places = placesIn(_listed, vectors);
        const Index distances = 2 * std::ssize(_linkers);
        const Index gaps = std::min(mostGapsRead, _listedRows.cols());
        const std::vector<int> sizes = _groups.sizes(allRows(std::ssize(_groups.of)));
        Matrix described(std::ssize(vectors), distances + gaps + 1);
        for (Index place = 0; place < std::ssize(_linkers); ++place) {
            const Matrix placed = _linkers[place].placeRows(_listedRows);
            for (Index i = 0, begin = 0; i < std::ssize(_asked); begin += std::ssize(_shortlists[i++])) {
                auto own = described.middleRows(begin, std::ssize(_shortlists[i]));
                const Matrix offsets =
                    takeRows(placed, {places.begin() + begin, places.begin() + begin + own.rows()})
                        .rowwise() -
                    _linkers[place].people.row(i);
                own.col(2 * place) = offsets.rowwise().norm();
                own.col(2 * place + 1) = own.col(2 * place).array() - own.col(2 * place).minCoeff();
                if (place == 0)
                    own.middleCols(distances, gaps) = offsets.leftCols(gaps).cwiseAbs();
            }
        }
        for (Index pair = 0; pair < described.rows(); ++pair)
            described(pair, distances + gaps) = static_cast<float>(sizes[vectors[pair]]);
        return described;
    }

    /// How many of the holders of this vector are this person's rows.
    int ownRows(int person, int vector) const {
        if (_roles.groups.empty())
            return vector == _groups.of[person] ? 1 : 0;
        return _ownRows.value({_roles.groups[person], vector});
    }

    /// The merits are negated distances, whose confidence is their lead over the next, or else probabilities.
    Picks pickBy(const QString& attacker, const Eigen::VectorXf& merits, bool areDistances) const {
        const Index targets = std::ssize(_roles.targets);
        Picks picks{attacker, Eigen::VectorXd::Zero(targets), std::vector(targets, 0.0F)};
        for (Index i = 0, pair = 0; i < targets; ++i) {
            std::vector<std::pair<float, int>> open;
            for (const int row : _shortlists[i])
                if (const float merit = merits[pair++]; _holders[row] > 0)
                    open.emplace_back(areDistances ? merit : merit / static_cast<float>(_holders[row]), row);
            if (open.empty())
                continue;
            std::sort(open.rbegin(), open.rend());
            const auto [merit, row] = open[0];
            const float lead = open.size() > 1 ? 1 - merit / (open[1].first - 1e-6F) : 0;
            picks.right[i] = 1.0 * ownRows(_asked[i], row) / _holders[row];
            picks.confidence[i] = areDistances ? lead / static_cast<float>(_holders[row]) : merit;
        }
        return picks;
    }

    const Roles& _roles;
    Classes _groups;
    std::vector<int> _holders;
    QHash<std::pair<int, int>, int> _ownRows;
    /// The targets, and then the rehearsed seeds.
    Rows _asked;
    const Progress& _progress;
    std::vector<Linker> _linkers;
    std::vector<Rows> _shortlists;
    /// The vectors that are on any shortlist, and their scaled rows.
    Rows _listed;
    Matrix _listedRows;
};

/// The best precision of any attacker's `count` surest picks, and the targets among those that are surely
/// right.
std::pair<double, Rows> surestPicks(const std::vector<Picks>& attackers, int count) {
    std::pair<double, Rows> best{0, {}};
    for (const Picks& picks : attackers) {
        const Rows order = risingOrder(picks.confidence);
        const Rows surest(order.rbegin(), order.rbegin() + count);
        if (const double precision = picks.right(surest).mean(); precision > best.first)
            best = {precision, rowsWhere(surest, [&](int target) { return picks.right[target] == 1; })};
    }
    return best;
}

void scorePicks(Finding& finding, const std::vector<Picks>& attacks, const std::vector<Picks>& controls,
                const Roles& roles, double z) {
    const auto targets = static_cast<double>(roles.targets.size());
    const double chance = 1 / static_cast<double>(roles.open.size());
    const auto measured = [](const std::vector<Picks>& all) {
        std::vector<Measured> means;
        means.reserve(all.size());
        for (const Picks& picks : all)
            means.push_back(measuredMean(picks.attacker, picks.right));
        return means;
    };
    compare(finding, measured(attacks),
            controls.empty() ? std::vector<Measured>{{{}, chance, {}}} : measured(controls),
            // Wilson's interval, with a correction for continuity.
            {.z = z, .leastError = z / targets, .skew = (z * z + 1) / 2 / targets});
    for (const double share : surestGuessShares) {
        const int count = std::max(fewestSurestGuesses, static_cast<int>(share * targets));
        const auto [precision, exposed] = surestPicks(attacks, count);
        const double control = std::max(chance, surestPicks(controls, count).first);
        const auto hits = static_cast<int>(precision * count);
        const auto controlHits = static_cast<int>(std::lround(control * count));
        Surest surest{count, precision, control,
                      logChanceOfHits(hits, count, hits + controlHits, 2 * count) < std::log(0.002)};
        surest.overUpTo = surest.risk() > surePick ? surest.risk() : 0;
        finding.surest = surest.isGraverThan(finding.surest) ? surest : finding.surest;
        finding.detail.exposed =
            take(roles.targets,
                 Rows(exposed.begin(), exposed.begin() + std::min<Index>(100, std::ssize(exposed))));
    }
}

/// With the graph, the attacker also knows the rows of a person's neighbours among the seeds.
Matrix knownWithSeeds(const AuditInput& input, const Knowledge& knows, const Roles& roles,
                      const Progress& progress) {
    const Rows people = joined(roles.taught, roles.asked());
    Matrix known = knownEvidence(input.study, knows, people, progress);
    if (!knows.graph)
        return known;
    const Matrix rows = narrowed(robustlyScaled(input.vectors), 32, progress);
    const Graph& graph = input.study.network().graph();
    Matrix sums = Matrix::Zero(rows.rows(), rows.cols() + 1);
    for (const int seed : roles.seeds)
        for (const int other : graph.neighbours(seed))
            if (other < rows.rows()) {
                sums.row(other).head(rows.cols()) += rows.row(seed);
                ++sums(other, rows.cols());
            }
    sums = takeRows(sums, people);
    return sideBySide(
        {known, Matrix(sums.leftCols(rows.cols()).array().colwise() / sums.col(rows.cols()).array().max(1))});
}

/// Among a batch, the attacker knows that the person is in it.
std::vector<Finding> reidentifyAmong(const AuditInput& input, Scope scope, const Progress& progress) {
    std::vector<Finding> findings = matchingScenarios(input, "reidentification");
    if (findings.empty())
        return findings;
    Random random = input.random("reidentification");
    const std::vector<bool> released = input.released();
    const Rows order = input.study.shuffledPeople(random);
    const auto lastSeed = order.begin() + static_cast<Index>(seedShare * input.study.people());
    Roles roles{.seeds = {order.begin(), lastSeed},
                .open = rowsWhere(
                    {lastSeed, order.end()},
                    [&](int row) { return released[row] || (scope != Scope::Batch && input.hasBatch()); }),
                .groups = input.study.view.groups};
    roles.taught = Random(0, "seeds").sample(roles.seeds, mostSeeds);
    roles.rehearsed = random.sample(roles.seeds, mostRehearsed);
    roles.targets = random.shuffled(random.sample(roles.open, mostTargets));

    const Progress quiet = progress.silent();
    for (Finding& finding : findings) {
        finding.scope = scope;
        if (std::ssize(order) < fewestToMatch || std::ssize(roles.targets) < fewestSurestGuesses) {
            finding.doubt = Doubt::TooFew;
            continue;
        }
        const Matrix known = knownWithSeeds(input, finding.knows, roles, quiet);
        const bool withEarlier = finding.knows.earlier;
        const RowsOf held = [&](const Rows& people) {
            return withEarlier ? input.held(people) : input.sent(people);
        };
        const RowsOf earlier = [&](const Rows& people) { return takeRows(input.earlier, people); };
        std::vector<Picks> attacks =
            Matcher(roles, known, held, input.crowds(allRows(std::ssize(order)), withEarlier), quiet).picks();
        const std::vector<Picks> controls =
            withEarlier ? Matcher(roles, known, earlier, equalRows(input.earlier), quiet).picks()
                        : std::vector<Picks>();
        scorePicks(finding, attacks, controls, roles, input.z());
        if (!withEarlier || scope == Scope::SyntheticTable)
            continue;
        Finding together;
        Finding before;
        std::ranges::copy(controls, std::back_inserter(attacks));
        scorePicks(together, attacks, {}, roles, input.z());
        scorePicks(before, controls, {}, roles, input.z());
        finding.inAll =
            totalOf({finding, together, before}, input.hasBatch() ? Proof::ByBound : Proof::ByEstimate);
    }
    return findings;
}

std::vector<Finding> reidentify(const AuditInput& input, const Progress& progress) {
    std::vector<Finding> findings = reidentifyAmong(input, input.scope(), progress);
    if (input.hasBatch() && input.scope() == Scope::Everyone)
        std::ranges::copy_if(reidentifyAmong(input, Scope::Batch, progress), std::back_inserter(findings),
                             [](const Finding& finding) { return finding.doubt == Doubt::None; });
    return findings;
}

QString describeReidentification(const Finding& finding, const QString& who) {
    if (!(finding.risk.value > finding.limit.value_or(finding.waivedLimit.value_or(0))))
        return fill(Text::tr("%1 can find the rows of some people with great confidence."), who);
    return fill(Text::tr("%1 finds that person's row at the first try in %2 of cases."), who,
                percent(finding.attack));
}

} // namespace

Threat reidentificationThreat() {
    return {"reidentification",
            Text::tr("Re-identification"),
            Text::tr("The attacker knows a person's columns and the rows of a tenth of the people, and picks "
                     "that person's row. Its figure is the share right at the first try."),
            0.09,
            reidentify,
            describeReidentification};
}

} // namespace gv
