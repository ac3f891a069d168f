#include "model/audit/sample_size.h"

#include "model/audit/chance.h"
#include "model/audit/threat.h"
#include "model/learn/equal_rows.h"

namespace gv {

SampleSize sampleSizeOf(const Study& study) {
    // The upper bound on a release with no leak, in deviations of an AUC by chance. The calibration benchmark
    // measures it.
    constexpr double boundInDeviations = 9.8;
    // With an estimate of 0, the bound is still over half of that.
    constexpr double luckiestBound = 0.4;
    const double limit = limitFor(study.plan.recipient, "inference").value_or(1);
    const double attacked = std::min(1.0, 1.0 * mostAttacked / study.people());
    // A person's further rows add little, as they have the same secret.
    const Rows persons = firstMembers(study.view.personsOf(allRows(study.people())));
    const Index people = std::ssize(persons);
    double deviation = 0;
    int fewest = study.people();
    QString advice;
    for (const Labels& secret : study.sensitive) {
        const Rows known = secret.classes.knownAmong(persons);
        const std::vector<int> sizes = secret.classes.sizes(known);
        QStringList small;
        for (int label = 0; label < secret.classes.count; ++label) {
            const int members = sizes[label];
            const int others = static_cast<int>(known.size()) - members;
            if (members == 0 || others == 0)
                continue;
            const double own = chanceDeviation(members, others) / std::sqrt(attacked);
            deviation = std::max(deviation, own);
            fewest = std::min({fewest, members, others});
            if (members < others && boundInDeviations * own > limit)
                small << fill(QStringLiteral("%1 (%2)"), quoted(secret.classNames[label]), members);
        }
        if (!small.isEmpty() && small.size() < secret.classes.count && secret.classes.count > 2 &&
            !secret.binned)
            advice += ' ' + fill(Text::tr("In %1, these classes are too small for it: %2. Merge them with "
                                          "each other or with a larger one (--merge)."),
                                 quoted(secret.name), small.join(", "));
    }
    const double showable = std::min(1.0, std::ceil(100 * boundInDeviations * deviation) / 100);
    const double needed =
        attacked * static_cast<double>(people) * std::pow(boundInDeviations * deviation / limit, 2);
    constexpr double roundTo = 100;
    SampleSize size{fewest < smallestJudgedClass ? notANumber : showable,
                    needed <= mostAttacked ? std::lround(roundTo * std::ceil(needed / roundTo)) : 0,
                    fewest >= smallestJudgedClass && showable <= limit, luckiestBound * showable > limit};
    size.text =
        fewest < smallestJudgedClass
            ? fill(Text::tr("A sensitive class has under %1 people, so no limit can be shown."),
                   smallestJudgedClass)
            : fill(Text::tr("These %1 people can show an inference limit of about %2, if nothing leaks."),
                   people, showable);
    size.text += ' ' +
                 (size.peopleNeeded > 0 ? fill(Text::tr("Your limit of %1 needs about %2 people like them."),
                                               limit, size.peopleNeeded)
                                        : fill(Text::tr("Your limit of %1 needs larger classes."), limit)) +
                 advice;
    return size;
}

} // namespace gv
