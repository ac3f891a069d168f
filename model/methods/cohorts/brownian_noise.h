#pragma once

#include "model/numeric/matrix.h"

#include <QByteArray>

namespace gv {

constexpr int noiseSteps = 100;

/// The noise's standard deviation at a step from 0 to noiseSteps. It is 0 at the first, and 1 halfway.
float noiseLevelAt(int step);

/// Normal noise of that level, drawn from the SHA-256 of the key. Each entry follows one Brownian path over
/// the steps, so a noisier draw is a less noisy one plus fresh noise. Two draws together then tell no more
/// than the less noisy alone, where two independent ones could be averaged and two scaled copies cancelled.
/// Each block of rows has paths of its own, and is known by its `first` row.
Matrix brownianNoise(const QByteArray& key, int step, Index first, Index rows, Index columns);

} // namespace gv
