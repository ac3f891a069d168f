#pragma once

#include "model/numeric/linear.h"

#include <QString>

#include <functional>
#include <memory>

namespace gv {

/// One draw of the noisy sums: all that a study with private links lets a method learn of them. The noise is
/// not kept apart from the sums, and has no seed, so nothing that is stored gives the true sums.
struct LinkDraw {
    /// 256 random bits, in hexadecimal. It is never sent.
    QString id;
    double epsilon = 0;
    double delta = 0;
    double sigma = 0;
    /// From the features to each task's logits or, with no task, to their main components.
    std::vector<LinearMap> toVectors = {};
    /// A row for each person.
    Matrix sums = {};
    /// Taken off features().
    RowVector centre = {};
    /// In a later batch only these people's sums are new. The others go back to the draw `first`.
    Rows later = {};
    QString first = {};
    /// Of all that went into it, the true links too. It is empty in a draw that serves only its own runs.
    QByteArray fingerprint = {};

    QString origin() const { return first.isEmpty() ? id : first; }
    /// What joins the study's features.
    Matrix features() const;
};

void fields(Fields& f, LinkDraw& draw);

using SharedDraw = std::shared_ptr<const LinkDraw>;

/// Where a study gets its sums. If neither gives any, it draws them.
struct LinkSource {
    SharedDraw given = {};
    /// By fingerprint.
    std::function<SharedDraw(const QByteArray&)> find = {};
};

} // namespace gv
