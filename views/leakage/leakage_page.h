#pragma once

#include "views/leakage/findings_section.h"
#include "views/leakage/how_much_section.h"
#include "views/leakage/who_section.h"
#include "views/leakage/why_section.h"
#include "views/style/widgets.h"

#include <QComboBox>

namespace gv {

/// A run's findings, and then what its release alone leaks, why, and about whom.
class LeakagePage : public QWidget {
    Q_OBJECT

public:
    explicit LeakagePage(PeopleSelection& selection);
    void showRun(const SharedRun& shown);

signals:
    void ignoreWanted(const gv::Proxy& proxy);
    void recipientEdited(const gv::Recipient& recipient);

private:
    void showColumn();

    SharedRun _shown;
    QLabel* _title = headingLabel({});
    QComboBox* _column = new QComboBox;

    QLabel* _notes = hintLabel();
    Banner* _decision = new Banner("decision");
    FindingsSection* _findings = new FindingsSection;
    HowMuchSection* _howMuch = new HowMuchSection;
    WhySection* _why = new WhySection;
    WhoSection* _who;
};

} // namespace gv
