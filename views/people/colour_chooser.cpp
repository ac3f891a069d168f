#include "views/people/colour_chooser.h"

namespace gv {
namespace {

enum ColourSource { ByFacet, BySensitive, ByTask, ByExposure, ByDisclosure };

Labels labelsFor(const PeopleSource& source, const std::vector<Facet>& facets, int kind, int place) {
    if (kind == BySensitive || kind == ByTask)
        return kind == ByTask ? source.study->task.value_or(Labels()) : source.study->sensitive[place];
    if (kind == ByDisclosure)
        return {ColourChooser::tr("Secret shown to the method"),
                {Text::tr("no"), Text::tr("yes")},
                {{source.study->disclosed.begin(), source.study->disclosed.end()}, 2}};
    if (facets.empty())
        return {{}, {}, {std::vector<int>(source.dataset->people(), unknownClass)}};
    return labelsOf(valuesOf(facets[place], *source.dataset, *source.graph()),
                    allRows(source.dataset->people()), 5);
}

} // namespace

std::shared_ptr<const Graph> PeopleSource::graph() const {
    if (study)
        return {study, &study->network().graph()};
    return {dataset, dataset ? &dataset->graph : nullptr};
}

ColourChooser::ColourChooser(const QString& name) {
    setObjectName(name);
    setAccessibleName(tr("Colour by"));
    setToolTip(tr("Colour by"));
    setMinimumContentsLength(16);
    setMaxVisibleItems(24);
    view()->setMinimumWidth(320);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this, [this] { _isUsersChoice = true; });
}

void ColourChooser::offer(const PeopleSource& source) {
    const PeopleSource earlier = std::exchange(_source, source);
    if (source.dataset == earlier.dataset && source.study == earlier.study && !source.shown == !earlier.shown)
        return;
    _isUsersChoice = _isUsersChoice && source.dataset == earlier.dataset;
    const QString chosen = _isUsersChoice ? currentText() : QString();
    clear();
    if (const Study* study = source.study.get()) {
        for (int place = 0; place < std::ssize(study->sensitive); ++place)
            addItem(fill(tr("%1 (sensitive)"), study->sensitive[place].name), QPoint(BySensitive, place));
        if (study->task)
            addItem(fill(tr("%1 (task)"), study->task->name), QPoint(ByTask, 0));
        for (int place = 0; source.shown && place < std::ssize(study->sensitive); ++place)
            addItem(fill(tr("Exposure of %1"), study->sensitive[place].name), QPoint(ByExposure, place));
        addItem(tr("Secret shown to the method"), QPoint(ByDisclosure, 0));
    }
    _facets = source.facets();
    for (int place = 0; place < std::ssize(_facets); ++place)
        addItem(_facets[place].name, QPoint(ByFacet, place));
    setCurrentIndex(std::max(0, findText(chosen)));
}

std::function<PeopleColours()> ColourChooser::colours() const {
    return [source = _source, facets = _facets, kind = currentData().toPoint().x(),
            place = currentData().toPoint().y()]() -> PeopleColours {
        const QStringList ids = source.dataset->ids;
        if (kind == ByExposure)
            return {colourByExposure(source.shown->run.audit.columns[place].exposure), {}, [ids](int person) {
                        return ids[person];
                    }};
        const auto labels = std::make_shared<const Labels>(labelsFor(source, facets, kind, place));
        return {colourByClass(*labels), labels->classes, [ids, labels](int person) {
                    return QString(ids[person] + '\n' + labels->name + ": " +
                                   labels->classNames.value(labels->classes.of[person], Text::tr("unknown")));
                }};
    };
}

} // namespace gv
