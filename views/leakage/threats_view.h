#pragma once

#include "model/run/shown_run.h"
#include "views/leakage/findings_section.h"
#include "views/leakage/how_much_section.h"
#include "views/style/widgets.h"

namespace gv {

/// All of a run's findings, and then the attackers of its release alone.
class ThreatsView : public QWidget {
    Q_OBJECT

public:
    ThreatsView();

    void showRun(const SharedRun& shown);

signals:
    void recipientEdited(const gv::Recipient& recipient);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    SharedRun _shown;
    QLabel* _empty = hintLabel(tr("Choose an assessed run to see its findings."));
    QWidget* _cards;
    QComboBox* _column;
    QLabel* _notes = plainLabel();
    QWidget* _notesCard;
    FindingsSection* _findings = new FindingsSection;
    HowMuchSection* _howMuch = new HowMuchSection;
};

} // namespace gv
