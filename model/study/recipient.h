#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace gv {

/// Who gets the release, and how much risk the owner accepts. The defaults assume the worst about what they
/// know of each person.
struct Recipient {
    /// Exactly the columns, or texts of health records, that they know. The task counts only if it is named.
    std::optional<QStringList> known;
    bool knowsGraph = false;
    /// Earlier releases of the same people.
    QStringList earlierFiles;
    bool getsIds = false;
    /// They get each person's task label beside the vector.
    bool getsTask = false;
    /// By the threat's key, in place of its default.
    QMap<QString, double> limits;
    /// The most ε that all of the project's sendings may spend on one link. Infinity lifts it.
    std::optional<double> linkTotal = {};

    bool operator==(const Recipient&) const = default;
};

} // namespace gv
