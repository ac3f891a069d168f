#pragma once

#include "model/methods/cohorts/questions.h"

namespace gv {

/// With fewer people a rehearsal fails mostly by bad luck, so its failure is no reason to change course.
constexpr Index fewestForSureRehearsal = 3000;

/// How much training there is. It grows with the people, as few of them can neither teach nor fill more.
struct Effort {
    int steps = 0;
    Index batch = 0;
    Index adversaries = 0;
    /// Of the code, beside the inputs that lead.
    Index codeWidth = 0;
    Index units = 0;
    /// The least that a nat of the code costs. Few people make few cohorts, which could not carry a fine
    /// code.
    float capacityPrice = 0;
    /// Networks lag behind a quick encoder, which then leaks far more than they show. A LinearWatch does not,
    /// but with many people the leaks that matter are not linear.
    float encoderRate = 0;
    float decoderRate = 0;
    /// It never falls, or the encoder would outrun the attackers at the end.
    float attackersRate = 0;
};

/// `lostGames` counts the funnels that have already failed their rehearsal.
Effort effortFor(Index people, int lostGames = 0);

/// Some people, with weights that sum to about 1.
struct WeightedRows {
    Rows rows;
    Eigen::ArrayXf weights;
};

/// Draws batches in which rare classes and far-out people come more often, and count for less.
class ImportanceSampler {
public:
    /// `x` has a row for each person of the questions. Only `rows` are drawn.
    ImportanceSampler(const Matrix& x, const Questions& questions, Rows rows);

    WeightedRows draw(Index count, Random& random) const;

private:
    Rows _rows;
    /// How often each is drawn, against the mean.
    Eigen::ArrayXf _often;
    std::vector<double> _running;
};

} // namespace gv
