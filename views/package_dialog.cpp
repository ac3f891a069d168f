#include "views/package_dialog.h"

#include "model/base/text.h"
#include "model/report/command_text.h"
#include "views/dialogs.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>

namespace gv {

void askForPackage(QWidget* parent, const QString& title, bool ofNewPeople,
                   const std::function<void(const SendRequest&, const QStringList&)>& chosen) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("packageDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(620);
    auto* form = new QFormLayout(dialog);
    const auto field = [](const char* name) {
        auto* line = new QLineEdit;
        line->setObjectName(name);
        return line;
    };
    QList<std::pair<QString Cover::*, QLineEdit*>> answers;
    const auto ask = [&](const char* name, const QString& question, QString Cover::*answer) {
        answers.emplace_back(answer, field(name));
        form->addRow(question, answers.last().second);
        return answers.last().second;
    };
    ask("packageTo", Text::tr("Who gets it?"), &Cover::to);
    ask("packagePurpose", Text::tr("What is it for?"), &Cover::purpose);
    ask("packageAuthor", Text::tr("Who prepared it?"), &Cover::author);
    for (QLineEdit* kept :
         {ask("packageSource", Text::tr("Where is the data from?"), &Cover::source),
          ask("packageCollected", Text::tr("When was it collected?"), &Cover::collected),
          ask("packageBasis", Text::tr("On what legal basis?"), &Cover::legalBasis),
          ask("packageRetention", Text::tr("How long may they keep it?"), &Cover::retention),
          ask("packageReason", Text::tr("Why these limits?"), &Cover::limitsReason)})
        kept->setPlaceholderText(Text::tr("If empty, as the project was last told"));
    QLineEdit* folder = field("packageFolder");
    int number = 1;
    while (QDir::current().exists("package-" + asText(number)))
        ++number;
    folder->setText(QDir::current().filePath("package-" + asText(number)));
    QPushButton* browse = makeButton(Text::tr("Browse…"), "browse");
    auto* untested = new QCheckBox(Text::tr("Pass findings that have too few people to be judged"));
    untested->setObjectName("acceptUntested");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(Text::tr("Folder"), rowOf({{folder, 1}, browse}));
    form->addRow(untested);
    QLineEdit* sameUnits = field("sameUnits");
    auto* noLabels = new QCheckBox(Text::tr("Send no labels"));
    form->addRow(Text::tr("Columns whose units are unchanged"), sameUnits);
    form->addRow(noLabels);
    form->setRowVisible(sameUnits, ofNewPeople);
    form->setRowVisible(noLabels, ofNewPeople);
    buttons->button(QDialogButtonBox::Ok)->setProperty("primary", true);
    form->addRow(hintLabel(Text::tr("The folder gets \"send\", for the recipient, and \"private\", for you. "
                                    "Nothing is written to send unless it is within your limits.")));
    form->addRow(buttons);

    QObject::connect(browse, &QPushButton::clicked, dialog, [=] {
        askForPaths(dialog, title, QFileDialog::Directory,
                    [=](const QStringList& paths) { folder->setText(paths.first()); });
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        if (folder->text().isEmpty())
            return;
        SendRequest request{.place = folder->text(), .acceptsUntested = untested->isChecked()};
        for (const auto& [answer, line] : answers)
            request.cover.*answer = line->text();
        if (noLabels->isChecked())
            request.recipient.getsTask = false;
        chosen(request, splitList(sameUnits->text()));
        dialog->accept();
    });
    dialog->open();
}

} // namespace gv
