#pragma once

#include "model/audit/summary.h"
#include "model/project/project.h"
#include "views/help/flags.h"
#include "views/style/widgets.h"

#include <QListWidget>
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
    void showPins(const std::vector<Pin>& pins);
    /// Empty while the report is being written.
    void showPreview(const QString& html);

    void showRefusal(const QString& reason) { _preview->setPlainText(inWindowWords(reason)); }

signals:
    void audienceChosen();
    void saveWanted(const QString& format, gv::Audience audience);
    void exportWanted();
    void pinEdited(const gv::Pin& pin);
    void unpinWanted(qint64 pin);

private:
    QWidget* makePins();

    QLabel* _title = plainLabel();
    QRadioButton* _forRecipient = new QRadioButton;
    QTextBrowser* _preview = new QTextBrowser;
    QList<QPushButton*> _buttons;
    std::vector<Pin> _pins;
    QListWidget* _pinList = new QListWidget;
    QLabel* _noPins = hintLabel(tr("Press “Pin…” in the workspace to put any plot or table here."));
};

} // namespace gv
