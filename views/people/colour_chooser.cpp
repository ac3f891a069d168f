#include "views/people/colour_chooser.h"

namespace gv {
namespace {

enum ColourSource { ByColumn, BySensitive, ByTask, ByExposure, ByDisclosure };

Labels labelsFor(const PeopleSource& source, int kind, int place) {
    if (kind == BySensitive || kind == ByTask)
        return kind == ByTask ? source.study->task.value_or(Labels()) : source.study->sensitive[place];
    if (kind == ByDisclosure)
        return {ColourChooser::tr("Seen by the method"),
                {Text::tr("no"), Text::tr("yes")},
                {{source.study->disclosed.begin(), source.study->disclosed.end()}, 2}};
    if (source.dataset->columns.empty())
        return {{}, {}, {std::vector<int>(source.dataset->people(), unknownClass)}};
    return labelsOf(source.dataset->columns[place], allRows(source.dataset->people()), 5);
}

} // namespace

ColourChooser::ColourChooser(const QString& name) {
    setObjectName(name);
    setAccessibleName(tr("Colour by"));
    setToolTip(tr("Colour by"));
    setMinimumContentsLength(14);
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
        addItem(tr("Seen by the method"), QPoint(ByDisclosure, 0));
    }
    for (int place = 0; source.dataset && place < std::ssize(source.dataset->columns); ++place)
        addItem(source.dataset->columns[place].name, QPoint(ByColumn, place));
    setCurrentIndex(std::max(0, findText(chosen)));
}

std::function<PeopleColours()> ColourChooser::colours() const {
    return [source = _source, kind = currentData().toPoint().x(),
            place = currentData().toPoint().y()]() -> PeopleColours {
        const QStringList ids = source.dataset->ids;
        if (kind == ByExposure)
            return {colourByExposure(source.shown->run.audit.columns[place].exposure), {}, [ids](int person) {
                        return ids[person];
                    }};
        const auto labels = std::make_shared<const Labels>(labelsFor(source, kind, place));
        return {colourByClass(*labels), labels->classes, [ids, labels](int person) {
                    return QString(ids[person] + '\n' + labels->name + ": " +
                                   labels->classNames.value(labels->classes.of[person], Text::tr("unknown")));
                }};
    };
}

} // namespace gv
