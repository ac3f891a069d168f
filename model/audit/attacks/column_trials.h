#pragma once

#include "model/audit/cross_validation.h"
#include "model/study/known_columns.h"

namespace gv {

/// Some people, with their classes and their scaled rows of the release.
struct SearchSample {
    Rows people;
    Classes classes;
    Matrix release;
    /// Attackers learn from so many of the first people, and sets are compared on the others. With none,
    /// each half is guessed from the other.
    Index taught = 0;
};

struct ColumnTrial {
    double risk = 0;
    double control = 0;
    /// By how much the release multiplies the odds that a surest guess is right, in the class where it does
    /// so most.
    double oddsRatio = 0;
};

/// Tries sets of known columns with cheap attackers.
class ColumnTrials {
public:
    /// The trees' rounds. A leak that concerns few people is the last thing that they learn.
    enum class Effort { Quick = 16, Thorough = 40 };

    ColumnTrials(const Study& study, const SearchSample& sample, const Progress& progress);

    /// See setsByElimination().
    std::vector<QStringList> eliminated(const QStringList& weakestFirst) const;
    std::vector<ColumnTrial> run(const std::vector<QStringList>& sets, Effort effort = Effort::Quick) const;
    /// Whether these attackers read only the main components of this set.
    bool reduces(const QStringList& set) const;

private:
    struct Attack {
        double auc = notANumber;
        /// For each class.
        Eigen::ArrayXd surestOdds = {};

        std::size_t bytes() const { return bytesOf(surestOdds); }
    };

    Attack attack(const std::vector<Attacker>& attackers) const;

    Memo _memo;
    std::size_t _digest;
    std::vector<FeatureBlock> _blocks;
    Matrix _features;
    Classes _classes;
    Rows _taught;
    Rows _judged;
    Classes _truth;
    Matrix _release;
    Progress _progress;
};

} // namespace gv
