#include "views/welcome_page.h"

#include "model/base/text.h"
#include "views/style/card.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

#include <QDateTime>
#include <QFileInfo>

namespace gv {

WelcomePage::WelcomePage() {
    QPushButton* example = makeButton(Symbol::Play, tr("Open the example"), "openExample", true);
    QPushButton* files = makeButton(Symbol::Folder, tr("Open files…"), "openFiles");
    QPushButton* records = makeButton(Symbol::Folder, tr("Open health records…"), "openRecords");
    connect(example, &QPushButton::clicked, this, &WelcomePage::exampleWanted);
    connect(files, &QPushButton::clicked, this, &WelcomePage::filesWanted);
    connect(records, &QPushButton::clicked, this, &WelcomePage::recordsWanted);

    QBoxLayout* content =
        stackOf({headingLabel(tr("Can you share this data?"), 1.9),
                 plainLabel(tr("Graphveil makes embeddings of people that hide a sensitive column and keep "
                               "what the data is for. Then it attacks them, to show what still leaks."))});
    const auto offer = [&](QPushButton* button, const QString& explanation) {
        button->setFixedWidth(240);
        button->setMinimumHeight(34);
        content->addSpacing(10);
        content->addLayout(rowOf({button, {hintLabel(explanation), 1}}));
    };
    offer(example, tr("A synthetic clinic network, in which low income hides behind other columns."));
    offer(files, tr("A node table with its edge list, a graph file, or a project."));
    offer(records, tr("A folder of Synthea, FHIR, OMOP or MIMIC files."));
    content->addSpacing(14);
    content->addWidget(hintLabel(
        tr("You can also drop files or a folder on this window. Your data never leaves this computer.")));
    _projects->setObjectName("recentProjects");
    _projects->setAccessibleName(tr("Recent projects"));
    _projects->setFixedHeight(150);
    _projects->setTextElideMode(Qt::ElideMiddle);
    _projects->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->addWidget(_projects);
    connect(
        _projects, &QListWidget::itemActivated, this,
        [this](const QListWidgetItem* item) { emit pathChosen(item->data(Qt::UserRole).toString()); },
        Qt::DirectConnection);
    content->setContentsMargins(30, 30, 30, 30);
    QWidget* box = cardOf(content);
    box->setFixedWidth(780);
    setLayout(stackOf({{}, rowOf({{}, box, {}}), {}}));
}

void WelcomePage::showProjects(const QStringList& recent, const QStringList& drafts) {
    _projects->clear();
    for (const QString& path : drafts + recent) {
        const QString when = QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
        auto* item =
            new QListWidgetItem(drafts.contains(path) ? fill(tr("Recover the unsaved runs of %1"), when)
                                                      : fill(tr("Reopen %1"), path),
                                _projects);
        item->setData(Qt::UserRole, path);
    }
    _projects->setVisible(_projects->count() > 0);
}

} // namespace gv
