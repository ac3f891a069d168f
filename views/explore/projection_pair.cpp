#include "views/explore/projection_pair.h"

#include "views/plots/projection_plot.h"
#include "views/style.h"

namespace gv {

ProjectionPair::ProjectionPair()
    : _afterTitle(headingLabel(tr("After"), 1)), _before(new ProjectionPlot("before")),
      _after(new ProjectionPlot("after")) {
    _colourBy->setObjectName("colourBy");
    _colourBy->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    _legend->setTextFormat(Qt::RichText);
    for (QLabel* label : {_legend, _afterTitle})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* caution = hintLabel(tr("Two principal components. A mixed picture can still leak."));
    caution->setWordWrap(false);
    setLayout(stackOf({{rowOf({{stackOf({headingLabel(tr("Before: the features"), 1), {_before, 1}}), 1},
                               {stackOf({_afterTitle, {_after, 1}}), 1}}),
                        1},
                       rowOf({new QLabel(tr("Colour by")), _colourBy, {_legend, 1}, caution})}));
    layout()->setContentsMargins({});
    connect(_colourBy, &QComboBox::activated, this, &ProjectionPair::paintPoints);
}

void ProjectionPair::showRun(const SharedRun& shown) {
    _shown = shown;
    const Study& study = *shown->run.study;
    const QString chosen = _colourBy->currentText();
    _colourBy->clear();
    for (const Labels& labels : study.sensitive)
        _colourBy->addItem(fill(tr("%1 (sensitive)"), labels.name));
    if (study.task)
        _colourBy->addItem(fill(tr("%1 (task)"), study.task->name));
    _colourBy->setCurrentIndex(std::max(0, _colourBy->findText(chosen)));
    const Audit& audit = shown->run.audit;
    _afterTitle->setText(
        fill(audit.provisional() ? tr("After: %1, provisional leakage %2") : tr("After: %1, leakage %2"),
             shown->run.recipe.name(), decimals(audit.leakage())));
    paintPoints();
}

void ProjectionPair::paintPoints() {
    const Study& study = *_shown->run.study;
    const int place = _colourBy->currentIndex();
    const Colouring colouring = colourByClass(
        place >= std::ssize(study.sensitive) && study.task ? *study.task : study.sensitive[place]);
    _legend->setText(colouring.legend);
    _before->showPoints(_shown->before, study.dataset->ids, colouring);
    _after->showPoints(_shown->after, study.dataset->ids, colouring);
}

} // namespace gv
