#include "views/leakage/why_section.h"

#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {

WhySection::WhySection() {
    _floors->setObjectName("floors");
    setLayout(stackOf({headingLabel(tr("Why?")), _floors, _proxies}));
    layout()->setContentsMargins({});
}

void WhySection::showColumn(const Run& run, int column) {
    constexpr std::size_t listed = 10;
    const ColumnPreflight& preflight = run.preflight->columns[column];
    QStringList sentences;
    if (const GroupAudit* graph = run.audit.columns[column].graphOnly.headline())
        sentences << fill(graph->beyondChance
                              ? tr("The graph alone gives it away with AUC %1. No embedding can lower that: "
                                   "keep the graph private.")
                              : tr("No attacker beat chance with the graph alone (AUC %1)."),
                          decimals(graph->worst().leakage()));
    if (!std::isnan(preflight.taskImpliedAuc))
        sentences << fill(tr("The task's answer alone implies AUC %1."), decimals(preflight.taskImpliedAuc));
    _floors->setText((sentences << tr("These inputs tell most about it, each on its own:")).join(' '));

    const std::size_t count = std::min(listed, preflight.proxies.size());
    QList<QStringList> rows;
    for (std::size_t place = 0; place < count; ++place) {
        const Proxy& proxy = preflight.proxies[place];
        rows << QStringList{
            {}, proxy.name, proxy.isText ? tr("text") : tr("column"), decimals(proxy.auc), proxy.detail};
    }
    _proxies->showRows({{}, tr("Proxy"), tr("Kind"), tr("AUC alone"), tr("For example")}, rows);
    for (int row = 0; row < rows.size(); ++row) {
        QPushButton* ignore = makeButton(tr("Ignore and rerun"), "ignoreProxy");
        ignore->setEnabled(run.recipe.embeddingFile.isEmpty());
        connect(ignore, &QPushButton::clicked, this,
                [this, proxy = preflight.proxies[row]] { emit ignoreWanted(proxy); });
        _proxies->setIndexWidget(_proxies->model()->index(row, 0), ignore);
        _proxies->setColumnWidth(0, ignore->sizeHint().width() + 8);
    }
    _proxies->fitHeight();
}

} // namespace gv
