#include "model/audit/id_order.h"

#include "model/audit/attacks/guessing.h"
#include "model/audit/chance.h"
#include "model/base/text.h"

#include <QRegularExpression>

namespace gv {

Matrix idRanks(const Dataset& dataset) {
    static const QRegularExpression lastNumber(R"((\d+)\D*$)");
    QStringList keys = dataset.ids;
    for (QString& key : keys)
        if (const auto match = lastNumber.match(key); match.hasMatch())
            key.replace(match.capturedStart(1), match.capturedLength(1),
                        match.captured(1).rightJustified(20, '0'));
    Rows order = allRows(keys.size());
    std::sort(order.begin(), order.end(), [&](int a, int b) { return keys[a] < keys[b]; });
    Matrix ranks(keys.size(), 1);
    ranks(order, 0) = Eigen::VectorXf::LinSpaced(keys.size(), 0, 1);
    return ranks;
}

QStringList idWarnings(const Study& study) {
    constexpr double noticeable = 0.55;
    const Matrix ranks = idRanks(*study.dataset);
    QStringList warnings;
    for (const Labels& secret : study.sensitive) {
        const Rows rows = Random(0, "ids").sample(secret.classes.known(), 5000);
        const Classes classes = secret.classes.subset(rows);
        const Matrix evidence = takeRows(ranks, rows);
        double auc = notANumber;
        for (const Predictions& guesses : rows.size() < 20
                                              ? std::vector<Predictions>()
                                              : guessOutOfFold(cheapAttackers(evidence), classes, 0, {}))
            auc = std::fmax(auc, estimateAuc(guesses.ranks, classes, smallestJudgedClass).mean);
        if (auc > std::max(noticeable,
                           0.5 + 3 * crossValidationSpread * chanceDeviation(secret.classes.sizes(rows))))
            warnings << fill(Text::tr("The ids alone predict %1 with AUC %2, as the table seems to be sorted "
                                      "by it. Send pseudonyms instead."),
                             quoted(secret.name), decimals(auc));
    }
    return warnings;
}

} // namespace gv
