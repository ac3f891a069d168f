#include "model/audit/subgroups.h"

#include "model/numeric/threads.h"
#include "model/study/facets.h"

namespace gv {

namespace {

using CommunityKey = MemoKey<struct CommunityTag, std::vector<int>>;

constexpr int smallestSubgroup = 20;
constexpr std::size_t mostSubgroups = 8;
constexpr Index mostPeopleSearched = 20'000;
constexpr int mostTextsSearched = 400;
constexpr int rangesOfANumber = 8;
/// So many of the best single groups are each crossed with every facet.
constexpr std::size_t beamWidth = 10;
constexpr double falseGroupRate = 0.05;
/// A smaller lead over the rest is not worth a reader's time.
constexpr double leastExposureLead = 0.03;

/// A facet's classes among the searched people.
struct Grouping {
    Facet facet;
    Classes classes = {};
    bool ordered = false;
};

/// The people whose class in one grouping lies in a range.
struct Criterion {
    int grouping = 0;
    int low = 0;
    int high = 0;

    bool holds(int label) const { return low <= label && label <= high; }
};

struct Tally {
    int people = 0;
    double gain = 0;
    double doubt = 0;

    void add(const Tally& other) {
        people += other.people;
        gain += other.gain;
        doubt += other.doubt;
    }
    double share() const { return gain / std::max(1e-9, doubt); }
    double shareOutside(const Tally& part) const {
        return Tally{0, gain - part.gain, doubt - part.doubt}.share();
    }
};

struct TriedGroup {
    std::vector<Criterion> terms;
    Tally tally;
    /// The square of its z-score, if it is above the rest.
    double score = 0;
};

class SubgroupSearch {
public:
    SubgroupSearch(const Study& study, const std::vector<float>& gains, const std::vector<float>& doubts,
                   const Progress& progress)
        : _study(study), _gains(gains), _doubts(doubts), _progress(progress),
          _attacked(
              rowsWhere(allRows(study.people()), [&](int person) { return !std::isnan(gains[person]); })),
          _searched(Random(0, "subgroups").sample(_attacked, mostPeopleSearched)),
          _left(allRows(std::ssize(_searched))) {
        int texts = 0;
        for (const Facet& facet : facetsOf(*study.dataset, study.network().graph())) {
            if (_searched.empty() || (facet.kind == Facet::Kind::Text && ++texts > mostTextsSearched))
                break;
            // A group's name is stored and reported, so it holds no value that could identify people.
            if (study.plan.sensitive.contains(facet.name) ||
                (facet.kind == Facet::Kind::Column && study.dataset->columns[facet.place].startsIgnored &&
                 !study.plan.included.contains(facet.name)))
                continue;
            _groupings.push_back({facet});
        }
        // From the last, as the communities take longest.
        parallelFor(std::ssize(_groupings), [&](Index place) {
            progress.throwIfStopped();
            Grouping& grouping = _groupings.rbegin()[place];
            const Column column = valuesFor(grouping.facet);
            grouping.classes = labelsOf(column, _searched, rangesOfANumber).classes.subset(_searched);
            grouping.ordered = column.isNumeric();
        });
        for (const auto& [facet, classes, ordered] : _groupings)
            _termCount += ordered ? classes.count * (classes.count + 1.0) / 2 : classes.count;
    }

    std::vector<ExposedSubgroup> run() {
        std::vector<ExposedSubgroup> found;
        Tally everyone;
        for (const int person : _attacked)
            everyone.add(tallyOf(person));
        for (std::size_t round = 0; round < mostSubgroups && std::ssize(_left) >= Index{2} * smallestSubgroup;
             ++round) {
            const std::optional<TriedGroup> best = bestLeft();
            if (!best)
                break;
            // It may stand out only from the few who are left.
            if (ExposedSubgroup group = described(*best);
                found.empty() || group.exposure >= everyone.share() + leastExposureLead)
                found.push_back(std::move(group));
            std::erase_if(_left, [&](int row) {
                return std::ranges::all_of(best->terms,
                                           [&](const Criterion& term) { return has(term, row); });
            });
        }
        return found;
    }

private:
    Column valuesFor(const Facet& facet) const {
        const auto values = [&] { return valuesOf(facet, *_study.dataset, _study.network().graph()); };
        if (facet.kind != Facet::Kind::Community)
            return values();
        Column column{.name = facet.name,
                      .kind = ColumnKind::Category,
                      .codes = *_study.memo.get(CommunityKey(), [&] { return values().codes; })};
        for (int number = 0, last = std::ranges::max(column.codes); number <= last; ++number)
            column.levels << asText(number + 1);
        return column;
    }

    bool has(const Criterion& term, int row) const {
        return term.holds(_groupings[term.grouping].classes.of[row]);
    }
    Tally tallyOf(int person) const { return {1, _gains[person], _doubts.empty() ? 1.0 : _doubts[person]}; }
    double excessOf(const Tally& tally) const { return tally.gain - _all.share() * tally.doubt; }

    /// For each grouping, the best part of `parent`, whose rows these are, that one term picks out.
    std::vector<TriedGroup> bestParts(const TriedGroup& parent, const Rows& rows) const {
        std::vector<Tally> own;
        for (const int row : rows)
            own.push_back(tallyOf(_searched[row]));
        std::vector<TriedGroup> parts(_groupings.size());
        parallelFor(std::ssize(parts), [&](Index place) {
            parts[place] = bestPart(parent, rows, own, static_cast<int>(place));
        });
        return parts;
    }

    TriedGroup bestPart(const TriedGroup& parent, const Rows& rows, const std::vector<Tally>& own,
                        int place) const {
        const Grouping& grouping = _groupings[place];
        std::vector<Tally> tallies(grouping.classes.count);
        for (std::size_t i = 0; i < rows.size(); ++i)
            if (const int label = grouping.classes.of[rows[i]]; label != unknownClass)
                tallies[label].add(own[i]);
        TriedGroup best;
        for (int low = 0; low < grouping.classes.count; ++low) {
            Tally tally;
            for (int high = low; high < (grouping.ordered ? grouping.classes.count : low + 1); ++high) {
                tally.add(tallies[high]);
                // A second term must leave out people who are clearly less exposed.
                if (tally.people < smallestSubgroup || tally.people == parent.tally.people ||
                    excessOf(tally) <= 0 ||
                    (!parent.terms.empty() && parent.tally.shareOutside(tally) > 2 * tally.share() / 3))
                    continue;
                const double score = std::pow(excessOf(tally), 2) /
                                     (_variance * tally.people * (1 - 1.0 * tally.people / _all.people));
                if (score <= best.score)
                    continue;
                best = {parent.terms, tally, score};
                best.terms.push_back({place, low, high});
            }
        }
        return best;
    }

    std::optional<TriedGroup> bestLeft() {
        _all = {};
        for (const int row : _left)
            _all.add(tallyOf(_searched[row]));
        _variance = 0;
        double largest = 0;
        for (const int row : _left) {
            const double excess = excessOf(tallyOf(_searched[row]));
            _variance += excess * excess / _all.people;
            largest = std::max(largest, excess);
        }
        if (_variance == 0 || _groupings.empty())
            return std::nullopt;

        std::vector<TriedGroup> singles = bestParts({{}, _all}, _left);
        std::ranges::stable_sort(singles, std::greater(), &TriedGroup::score);
        singles.resize(std::min(beamWidth, singles.size()));

        // Bernstein's bound, which holds for skewed gains too, on a random group of the same size.
        const auto standsOut = [&](const TriedGroup& group) {
            const double excess = excessOf(group.tally);
            return group.score > 0 &&
                   group.tally.share() - _all.shareOutside(group.tally) >= leastExposureLead &&
                   excess * excess / (2 * (_variance * group.tally.people + largest * excess / 3)) >
                       std::log(2 * std::pow(_termCount, static_cast<double>(group.terms.size())) /
                                falseGroupRate);
        };
        std::optional<TriedGroup> best = standsOut(singles[0]) ? std::optional(singles[0]) : std::nullopt;
        // What the best of so many second terms would add by chance.
        double toBeat = singles[0].score + 2 * std::log(_termCount);
        for (const TriedGroup& single : singles) {
            _progress.throwIfStopped();
            if (single.score == 0)
                break;
            const Rows rows = rowsWhere(_left, [&](int row) { return has(single.terms[0], row); });
            for (const TriedGroup& pair : bestParts(single, rows)) {
                if (pair.score > toBeat && standsOut(pair)) {
                    toBeat = pair.score;
                    best = pair;
                }
            }
        }
        return best;
    }

    QString nameOf(const Criterion& term, const Column& column, const Labels& labels) const {
        if (_groupings[term.grouping].facet.kind == Facet::Kind::Text)
            return term.low == 1 ? column.name : fill(Text::tr("without %1"), column.name);
        if (term.low == term.high && !labels.binned)
            return column.name + " = " + labels.classNames[term.low];
        const auto [low, high] = std::ranges::minmax(
            take(column.numbers,
                 rowsWhere(_attacked, [&](int person) { return term.holds(labels.classes.of[person]); })));
        if (term.low == 0)
            return column.name + QStringLiteral(" ≤ ") + column.format(high);
        return term.high + 1 == labels.classes.count
                   ? column.name + QStringLiteral(" ≥ ") + column.format(low)
                   : fill(Text::tr("%1 from %2 to %3"), column.name, column.format(low), column.format(high));
    }

    ExposedSubgroup described(const TriedGroup& candidate) const {
        ExposedSubgroup group{.rows = _attacked};
        for (const Criterion& term : candidate.terms) {
            const Column column = valuesFor(_groupings[term.grouping].facet);
            const Labels labels = labelsOf(column, _searched, rangesOfANumber);
            std::erase_if(group.rows, [&](int person) { return !term.holds(labels.classes.of[person]); });
            const QString name = nameOf(term, column, labels);
            group.name = group.name.isEmpty() ? name : fill(Text::tr("%1 and %2"), group.name, name);
        }
        Tally tally;
        for (const int person : group.rows)
            tally.add(tallyOf(person));
        group.people = tally.people;
        group.exposure = tally.share();
        return group;
    }

    const Study& _study;
    const std::vector<float>& _gains;
    const std::vector<float>& _doubts;
    const Progress& _progress;
    Rows _attacked;
    Rows _searched;
    /// The places in `_searched` of those who are in no group yet, their sums, and the variance of their
    /// excess.
    Rows _left;
    Tally _all;
    double _variance = 0;
    std::vector<Grouping> _groupings;
    double _termCount = 0;
};

} // namespace

std::vector<ExposedSubgroup> exposedSubgroups(const Study& study, const std::vector<float>& gains,
                                              const std::vector<float>& doubts, const Progress& progress) {
    return SubgroupSearch(study, gains, doubts, progress).run();
}

} // namespace gv
