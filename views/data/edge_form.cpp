#include "views/data/edge_form.h"

namespace gv {

EdgeForm::EdgeForm() {
    _form->setContentsMargins({});
    for (const auto& [box, name, label] : {std::tuple{_shape, "edgeShape", tr("Shape")},
                                           {_from, "firstEnd", tr("First end")},
                                           {_to, "secondEnd", tr("Second end")},
                                           {_weight, "weightColumn", tr("Weight")}}) {
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItem(tr("Automatic"));
        _form->addRow(label, box);
        connect(box, &QComboBox::activated, this, &EdgeForm::readControls);
    }
    _shape->addItems({tr("One edge to a row"), tr("A person and all their neighbours"), tr("A matrix"),
                      tr("Two rows of ends")});
    for (const auto& [box, name, text] : {std::tuple{_weighted, "weighted", tr("Use the edges' weights")},
                                          {_things, "things", tr("The edges lead to things, not people")}}) {
        box->setObjectName(name);
        box->setText(text);
        _form->addRow(box);
        connect(box, &QCheckBox::clicked, this, &EdgeForm::readControls);
    }
}

void EdgeForm::showEdges(const EdgeOptions& options, const QStringList& firstRow) {
    const bool isList = !firstRow.isEmpty() && options.shape.value_or(EdgeShape::List) == EdgeShape::List;
    _form->setRowVisible(_shape, !firstRow.isEmpty());
    _shape->setCurrentIndex(options.shape ? static_cast<int>(*options.shape) + 1 : 0);
    for (const auto& [box, chosen] :
         {std::pair{_from, options.ends.value(0)}, {_to, options.ends.value(1)}, {_weight, options.weight}}) {
        while (box->count() > 1)
            box->removeItem(1);
        for (qsizetype place = 0; place < firstRow.size(); ++place)
            box->addItem(fill(QStringLiteral("%1: %2"), place + 1, firstRow[place].left(40)));
        box->setCurrentIndex(chosen.isEmpty() ? 0
                                              : std::clamp(chosen.toInt() > 0
                                                               ? chosen.toInt()
                                                               : findName(firstRow, chosen).value_or(-1) + 1,
                                                           0, box->count() - 1));
        _form->setRowVisible(box, isList && (box != _weight || options.weighted));
    }
    _weighted->setChecked(options.weighted);
    _things->setChecked(options.things);
}

void EdgeForm::readControls() {
    EdgeOptions options{.weighted = _weighted->isChecked(), .things = _things->isChecked()};
    if (_shape->currentIndex() > 0)
        options.shape = static_cast<EdgeShape>(_shape->currentIndex() - 1);
    // One end that is set brings the other along, and one that is made automatic frees both.
    const auto* changed = qobject_cast<const QComboBox*>(sender());
    int from = _from->currentIndex();
    int to = _to->currentIndex();
    if (!((changed == _from && from == 0) || (changed == _to && to == 0)) && from + to > 0) {
        const auto beside = [&](int place) {
            return place + 1 < _from->count() ? place + 1 : std::max(1, place - 1);
        };
        if (changed == _to && (from == 0 || from == to))
            from = to > 1 ? to - 1 : 2;
        if (to == 0 || to == from)
            to = beside(from);
        options.ends = {asText(from), asText(to)};
    }
    if (options.weighted && _weight->currentIndex() > 0)
        options.weight = asText(_weight->currentIndex());
    emit edited(options);
}

} // namespace gv
