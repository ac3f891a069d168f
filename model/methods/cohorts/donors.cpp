#include "model/methods/cohorts/donors.h"

#include "model/numeric/dense.h"
#include "model/numeric/packing.h"

namespace gv {

RowVector Donors::drawnTraits(Index group, const Rows& partEnds, Random& random) const {
    RowVector drawn = traits.row(group);
    if (yeses.size() == 0)
        return drawn;
    for (int trait = 0; const int end : partEnds) {
        // Systematic sampling: one draw serves a whole part, so a category gets exactly one level.
        for (double sum = random.uniform(); trait < end; ++trait) {
            if (yeses[trait] == noes[trait])
                continue;
            const double before = std::floor(sum);
            sum += (drawn[trait] - noes[trait]) / (yeses[trait] - noes[trait]);
            drawn[trait] = std::floor(sum) > before ? yeses[trait] : noes[trait];
        }
    }
    return drawn;
}

Donors donorsOf(const Classes& groups, const Matrix& inputs, const Matrix& traits, const Matrix& slopes) {
    Donors donors{.inputs = meansBy(groups, inputs),
                  .traits = meansBy(groups, traits),
                  .noes = traits.colwise().minCoeff(),
                  .yeses = traits.colwise().maxCoeff()};
    Matrix drawn = traits - takeRows(donors.traits, groups.of);
    for (Index trait = 0; trait < traits.cols(); ++trait) {
        const auto values = traits.col(trait).array();
        if (!(values == donors.noes[trait] || values == donors.yeses[trait]).all()) {
            donors.noes[trait] = donors.yeses[trait] = 0;
            drawn.col(trait).setZero();
        }
    }
    const Matrix left = inputs - takeRows(donors.inputs, groups.of) - product(drawn, slopes);
    donors.spread = left.cwiseAbs2().colwise().mean().cwiseSqrt();
    return donors;
}

void fields(Fields& f, Donors& donors) {
    f("donors", donors.inputs)("donor_traits", donors.traits)("spread", donors.spread);
    f("donor_noes", donors.noes)("donor_yeses", donors.yeses);
    expectPacked(donors.inputs.rows() > 0 && donors.spread.size() == donors.inputs.cols() &&
                 donors.noes.size() == donors.yeses.size() &&
                 (donors.yeses.size() == 0 || donors.yeses.size() == donors.traits.cols()));
}

} // namespace gv
