#pragma once

#include "model/audit/attacks/aspects.h"
#include "model/audit/threat.h"

namespace gv {

/// A wider release is cut to its main components for most attackers.
constexpr Index widestRelease = 128;

/// What an attacker knows beside the release, with a row for each who is attacked.
struct KnownRows {
    Matrix values;
    /// How they differ from their cohort's mean. It has no column unless people share vectors.
    Matrix againstCohort;
    /// So many of the values come before the earlier releases.
    Index plainColumns = 0;
};

/// The sample on which inference is tried.
struct AttackedPeople {
    AttackedPeople(const AuditInput& assessed, const Progress& progress);

    KnownRows knownTo(const Knowledge& knows, const Progress& progress) const;
    /// Everyone who has one of these classes of the secret, and the groups of them that are attacked alone.
    std::vector<std::pair<Victims, Rows>> populations(const Secret& secret, const Classes& classes) const;
    /// Of a matrix with a row for each who is attacked.
    Matrix rowsOf(const Matrix& values, const Rows& some) const;
    bool hasCohorts() const { return groups.count < input.study.people() * 9 / 10; }

    const AuditInput& input;
    /// Of all the study's people who have the same row.
    Classes groups;
    /// See AuditInput::released().
    std::vector<bool> released;
    /// In random order.
    Rows people;
    /// What is sent of them.
    Matrix scaled;
    bool hasWildValues = false;
    /// The ranks of each row's lengths and, if the recipient gets them, of its id.
    Matrix lengths;
};

} // namespace gv
