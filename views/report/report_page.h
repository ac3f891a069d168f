#pragma once

#include "model/export/report_content.h"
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

signals:
    void audienceChosen();
    void saveWanted(const QString& format);
    void exportWanted();

private:
    QLabel* _title = plainLabel();
    QRadioButton* _forRecipient = new QRadioButton;
    QTextBrowser* _preview = new QTextBrowser;
    QList<QPushButton*> _buttons;
};

} // namespace gv
