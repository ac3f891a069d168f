#pragma once

#include "model/methods/method.h"

// PHINE's first stage.
namespace gv {

/// Minimises ½ Σᵢⱼ wᵢⱼ‖xᵢ − xⱼ‖² + μ Σₖ ‖xₖ − uₖ‖², the paper's Equation 1, where k runs over the graph's
/// last anchors.rows() nodes. That is the system (L + μ·Iₖ)·X = μ·U, solved by conjugate gradients to a
/// tolerance. A node with no path to an anchor gets 0.
Matrix regularise(const Graph& graph, const Matrix& anchors, float mu, const Progress& progress);

/// A vector for every node: in health records the texts' vectors spread to the patients; on a plain graph,
/// each node's own features smoothed toward its neighbours'.
Matrix firstStageVectors(const TrainingView& view, const Graph& graph, float mu, const Progress& progress);

Parameter muParameter();

} // namespace gv
