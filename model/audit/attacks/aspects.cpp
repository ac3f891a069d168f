#include "model/audit/attacks/aspects.h"

#include "model/audit/chance.h"
#include "model/base/text.h"

#include <map>

namespace gv {
namespace {

constexpr int fineBins = 16;
constexpr int mostJointClasses = 24;

/// Ranges of a number that end at these quantiles.
Labels rangesOf(const Column& column, const std::vector<double>& quantiles) {
    std::vector<double> sorted = column.numbers;
    std::erase_if(sorted, [](double value) { return std::isnan(value); });
    std::sort(sorted.begin(), sorted.end());
    std::vector<double> ends;
    for (const double quantile : quantiles) {
        auto end = sorted.begin() + static_cast<Index>(quantile * static_cast<double>(sorted.size() - 1));
        if (*end == sorted.back())
            end = std::lower_bound(sorted.begin(), end, *end) - 1;
        if (ends.empty() || *end > ends.back())
            ends.push_back(*end);
    }
    Labels labels{column.name,
                  {QStringLiteral("≤ ") + column.format(ends.front())},
                  {{}, static_cast<int>(ends.size()) + 1},
                  true};
    for (std::size_t bin = 1; bin < ends.size(); ++bin)
        labels.classNames << fill(QStringLiteral("> %1, ≤ %2"), column.format(ends[bin - 1]),
                                  column.format(ends[bin]));
    labels.classNames << "> " + column.format(ends.back());
    for (const double value : column.numbers)
        labels.classes.of.push_back(
            std::isnan(value)
                ? unknownClass
                : static_cast<int>(std::lower_bound(ends.begin(), ends.end(), value) - ends.begin()));
    return labels;
}

/// The spellings that were merged into one value may be classes of their own, as the codes 250.1 and 250.10
/// are.
void addSpellings(Secret& secret, const Column& column) {
    // For each value, who has each of its spellings, the shortest first.
    std::map<QString, std::map<std::pair<qsizetype, QString>, Rows>> values;
    for (int row = 0; row < column.size(); ++row)
        if (const int place = column.spellingOf(row); place >= 0)
            values[column.cell(row)][{column.spellings[place].size(), column.spellings[place]}].push_back(
                row);
    std::erase_if(values, [](const auto& value) { return value.second.size() < 2; });
    // Each code may be too rare to judge, and yet the release may show who has the longer form of any.
    Labels form{column.name,
                {Text::tr("the shortest spelling of its value"), Text::tr("another spelling of its value")},
                {std::vector<int>(column.size(), unknownClass), 2}};
    std::vector<std::pair<QString, const Rows*>> common;
    for (const auto& [value, spellings] : values) {
        const std::size_t before = common.size();
        for (const auto& [spelling, rows] : spellings) {
            for (const int row : rows)
                form.classes.of[row] = spelling == spellings.begin()->first ? 0 : 1;
            if (std::ssize(rows) >= smallestJudgedClass)
                common.emplace_back(spelling.second, &rows);
        }
        // A few slips leave the class as it is already attacked.
        if (common.size() == before + 1)
            common.pop_back();
    }
    if (const std::vector<int> sizes = form.classes.sizes(form.classes.known());
        std::min(sizes[0], sizes[1]) >= smallestJudgedClass)
        secret.aspects.push_back({form, true});
    if (common.empty())
        return;
    std::stable_sort(common.begin(), common.end(),
                     [](const auto& a, const auto& b) { return a.second->size() > b.second->size(); });
    common.resize(std::min<std::size_t>(common.size(), mostJointClasses));
    const auto count = static_cast<int>(common.size());
    Labels written{column.name, {}, {std::vector<int>(column.size(), count), count}};
    for (const auto& [spelling, rows] : common) {
        for (const int row : *rows)
            written.classes.of[row] = static_cast<int>(written.classNames.size());
        written.classNames << fill(Text::tr("written as %1"), quoted(spelling));
    }
    if (std::count(written.classes.of.begin(), written.classes.of.end(), count) > 0) {
        written.classNames << Text::tr("all others");
        ++written.classes.count;
    }
    secret.aspects.push_back({written, true});
}

Secret secretOf(const Labels& labels, const Column& column) {
    Secret secret{labels.name, {{labels}}};
    if (column.missing() > 0) {
        Labels presence{labels.name, {Text::tr("has a value"), Text::tr("has no value")}, {{}, 2}};
        for (const int label : labels.classes.of)
            presence.classes.of.push_back(label == unknownClass ? 1 : 0);
        secret.aspects.push_back({presence, true, true});
    }
    if (column.isNumeric() && labels.classes.count > 2)
        secret.aspects.push_back({rangesOf(column, {0.5}), true});
    if (labels.binned) {
        std::vector<double> quantiles{tailShare};
        for (int bin = 1; bin < fineBins; ++bin)
            quantiles.push_back(1.0 * bin / fineBins);
        quantiles.push_back(1 - tailShare);
        secret.aspects.push_back({rangesOf(column, quantiles), true});
    }
    addSpellings(secret, column);
    return secret;
}

/// The commonest combinations, and one class for the rest.
Secret pairOf(const Labels& a, const Labels& b) {
    Classes all{{}, a.classes.count * b.classes.count};
    for (std::size_t row = 0; row < a.classes.of.size(); ++row)
        all.of.push_back(std::min(a.classes.of[row], b.classes.of[row]) == unknownClass
                             ? unknownClass
                             : a.classes.of[row] * b.classes.count + b.classes.of[row]);
    const std::vector<int> sizes = all.sizes(all.known());
    Rows order = rowsWhere(allRows(all.count), [&](int label) { return sizes[label] > 0; });
    std::stable_sort(order.begin(), order.end(), [&](int x, int y) { return sizes[x] > sizes[y]; });
    Labels joint{a.name + " + " + b.name};
    std::vector<int> places(all.count, mostJointClasses);
    for (int place = 0; place < std::min<Index>(mostJointClasses, std::ssize(order)); ++place) {
        places[order[place]] = place;
        joint.classNames << a.classNames[order[place] / b.classes.count] + " + " +
                                b.classNames[order[place] % b.classes.count];
    }
    if (std::ssize(order) > mostJointClasses)
        joint.classNames << Text::tr("rarer combinations");
    joint.classes.count = static_cast<int>(joint.classNames.size());
    for (const int label : all.of)
        joint.classes.of.push_back(label == unknownClass ? unknownClass : places[label]);
    return {joint.name, {{joint, true}}};
}

} // namespace

std::vector<Secret> secretsOf(const Study& study) {
    std::vector<Secret> secrets;
    for (const Labels& labels : study.sensitive)
        secrets.push_back(secretOf(labels, study.dataset->column(labels.name)));
    for (std::size_t a = 0; a < study.sensitive.size(); ++a)
        for (std::size_t b = a + 1; b < study.sensitive.size(); ++b)
            secrets.push_back(pairOf(study.sensitive[a], study.sensitive[b]));
    for (Secret& secret : secrets)
        for (Aspect& aspect : secret.aspects)
            aspect.labels.classes.groups = study.view.groups;
    return secrets;
}

} // namespace gv
