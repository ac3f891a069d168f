#pragma once

#include "model/study/study.h"

namespace gv {

/// A feature column or a clinical text, and how well it alone tells a sensitive column.
struct Proxy {
    QString name;
    bool isText = false;
    /// Out of fold. Among many classes, that of the mean.
    double auc = 0.5;
    /// The value that says most, and what it says.
    QString detail;

    std::size_t bytes() const { return bytesOf(name, detail); }
};

struct ColumnPreflight {
    /// The strongest first.
    std::vector<Proxy> proxies;
    /// The leakage of a release that held the task's answer and nothing else; NaN with no task.
    double taskImpliedAuc = notANumber;

    std::size_t bytes() const { return bytesOf(proxies); }
};

/// What can be known of a study before any training.
struct Preflight {
    /// In the order of the study's sensitive columns.
    std::vector<ColumnPreflight> columns;
    QStringList warnings;

    std::size_t bytes() const { return bytesOf(columns, warnings); }
};

/// Computed once for each study.
std::shared_ptr<const Preflight> preflightOf(const Study& study, const Progress& progress = {});

} // namespace gv
