#pragma once

#include "model/audit/summary.h"
#include "views/style/widgets.h"

#include <QRadioButton>
#include <QTextBrowser>

namespace gv {

/// Previews the current run's report, and hands it and the release over.
class ReportPage : public QWidget {
    Q_OBJECT

public:
    ReportPage();

    Audience audience() const { return _forRecipient->isChecked() ? Audience::Recipient : Audience::Owner; }
    void showTitle(const QString& title) { _title->setText(title); }
    /// Empty while the report is being written.
    void showPreview(const QString& html);

    void showRefusal(const QString& reason) { _preview->setPlainText(reason); }

signals:
    void audienceChosen();
    void saveWanted(const QString& format, gv::Audience audience);
    void exportWanted();

private:
    QLabel* _title = plainLabel();
    QRadioButton* _forRecipient = new QRadioButton;
    QTextBrowser* _preview = new QTextBrowser;
    QList<QPushButton*> _buttons;
};

} // namespace gv
