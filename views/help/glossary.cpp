#include "views/help/glossary.h"

#include "model/base/text.h"
#include "views/dialogs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QTabBar>
#include <QToolTip>

namespace gv {
namespace {

QString textAt(const QWidget& widget, QPoint place) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return label->text();
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        return button->text();
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return box->currentText();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        return tabs->tabText(tabs->tabAt(place));
    const auto* header = qobject_cast<const QHeaderView*>(widget.parentWidget());
    const int section = header != nullptr ? header->logicalIndexAt(place) : -1;
    if (section < 0 || header->model()->headerData(section, header->orientation(), Qt::ToolTipRole).isValid())
        return {};
    return header->model()->headerData(section, header->orientation()).toString();
}

} // namespace

std::vector<Term> glossary() {
    return {
        {Text::tr("Attacker"),
         Text::tr("A model that plays the recipient, and tries to learn what should stay hidden.")},
        {Text::tr("AUC"),
         Text::tr("How well a guess ranks people: 0.5 is a coin toss, and 1 is always right.")},
        {Text::tr("Cohort"), Text::tr("A group of people who all get the same vector.")},
        {Text::tr("Component"), Text::tr("In a network, people who are joined by some path of links. In a "
                                         "release, one direction in which the features vary.")},
        {Text::tr("Embedding"),
         Text::tr("A short list of numbers, a vector, for each person. It stands in for their data.")},
        {Text::tr("Epoch"), Text::tr("One pass of training over the data.")},
        {Text::tr("Exposure"),
         Text::tr("How far an attacker's belief in one person's true value has moved toward certainty.")},
        {Text::tr("Feature"), Text::tr("A column that goes into the embedding.")},
        {Text::tr("Alike across links"),
         Text::tr("Assortativity: 1 if linked people always have the same value, and 0 if as often as "
                  "strangers. A secret that follows the links can be read from the network.")},
        {Text::tr("Inference"), Text::tr("Guessing a person's sensitive value.")},
        {Text::tr("Isolation"), Text::tr("Finding a vector that few people share.")},
        {Text::tr("Leakage"), Text::tr("The worst attacker's AUC on the release alone.")},
        {Text::tr("Limit"), Text::tr("The most risk that you accept.")},
        {Text::tr("Membership"), Text::tr("Telling whether a person is in the release at all.")},
        {Text::tr("Pareto front"), Text::tr("The runs that no other run beats on both figures.")},
        {Text::tr("Preview"),
         Text::tr(
             "A release that follows a slider. Its quick attackers can only be compared with each other.")},
        {Text::tr("Provisional"), Text::tr("Measured by a few quick attackers. It can miss a leak.")},
        {Text::tr("Proxy"), Text::tr("A column that gives the sensitive one away.")},
        {Text::tr("Pseudonym"), Text::tr("A random name that stands in for a person's id.")},
        {Text::tr("Recipient"),
         Text::tr("Whoever gets the release. The risk depends on what they already know.")},
        {Text::tr("Reconstruction"), Text::tr("Recovering an input column from the release.")},
        {Text::tr("Re-identification"), Text::tr("Picking out the vector of a person whom one knows.")},
        {Text::tr("Release"), Text::tr("The embedding that is handed over.")},
        {Text::tr("Risk"),
         Text::tr("The share of an attacker's doubt that the release removes: 0 is none, and 1 is all.")},
        {Text::tr("Seed"),
         Text::tr("A number that fixes the random choices, so that a run can be repeated.")},
        {Text::tr("Sensitive"), Text::tr("A column that is to be hidden.")},
        {Text::tr("Sweep"), Text::tr("Many runs, over a range of settings.")},
        {Text::tr("Task"), Text::tr("What the data is for: the column that the recipient wants to predict.")},
    };
}

TermTips::TermTips() {
    QApplication::instance()->installEventFilter(this);
}

bool TermTips::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return false;
    auto* widget = qobject_cast<QWidget*>(watched);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (widget == nullptr || !widget->toolTip().isEmpty())
        return false;
    const QString text = textAt(*widget, help->pos());
    QStringList lines;
    for (const Term& term : glossary())
        if (text.contains(term.word, Qt::CaseInsensitive))
            lines << term.word + ": " + term.meaning;
    if (!lines.isEmpty())
        QToolTip::showText(help->globalPos(), asToolTip(lines.join('\n')), widget);
    return !lines.isEmpty();
}

} // namespace gv
