#pragma once

#include "views/data/known_columns_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace gv {

/// Asks who gets the release, and how much risk is accepted.
class RecipientForm : public QWidget {
    Q_OBJECT

public:
    RecipientForm();

    /// `knowable` names what a recipient could know.
    void showRecipient(const Recipient& recipient, const QStringList& knowable, bool hasTask);

signals:
    void recipientEdited(const gv::Recipient& recipient);

private:
    QLayout* makeLimits();
    void read();

    Recipient _recipient;
    QComboBox* _knows = new QComboBox;
    KnownColumnsList* _known = new KnownColumnsList("knownColumns");
    QCheckBox* _ids = new QCheckBox;
    QCheckBox* _labels = new QCheckBox;
    QCheckBox* _graph = new QCheckBox;
    QCheckBox* _earlier = new QCheckBox;
    /// By the threat's key.
    QMap<QString, QDoubleSpinBox*> _limits;
};

} // namespace gv
