#include "views/question_bar.h"

#include "model/base/text.h"
#include "views/dialogs.h"
#include "views/style/card.h"

namespace gv {

QuestionBar::QuestionBar() : _share(makeButton(Symbol::Send, {}, "shareRun")) {
    pages->setObjectName("pages");
    pages->setAccessibleName(tr("Pages"));
    pages->setExpanding(false);
    pages->setUsesScrollButtons(false);
    QFont bold = font();
    bold.setBold(true);
    pages->setFont(bold);
    for (const QString& title : {tr("Data"), tr("Workspace"), tr("Report")})
        pages->addTab(title);
    constexpr std::array symbols{Symbol::Hide, Symbol::Keep, Symbol::Recipient};
    for (std::size_t place = 0; place < symbols.size(); ++place) {
        _answers[place] = symbolButton(symbols[place], tr("Change it on the Data page"), {});
        _answers[place]->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        _answers[place]->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        _answers[place]->setMinimumWidth(1);
        connect(_answers[place], &QToolButton::clicked, this, &QuestionBar::rolesWanted);
    }
    setLayout(rowOf({pages, {}, _answers[0], _answers[1], _answers[2], _share}));
    layout()->setContentsMargins(cardGap, 0, cardGap, 0);
    connect(_share, &QPushButton::clicked, this, &QuestionBar::shareWanted);
}

void QuestionBar::showPlan(const StudyPlan& plan) {
    const std::optional<QStringList>& known = plan.recipient.known;
    const QString recipient =
        !known ? tr("To: someone who may know anything")
               : (known->isEmpty() ? tr("To: someone who knows nothing")
                                   : fill(tr("To: someone who knows %1"), known->join(", ")));
    const std::array texts{
        plan.linkEpsilon
            ? fill(tr("Hide %1 and the links (ε = %2)"), plan.sensitive.join(", "), *plan.linkEpsilon)
            : fill(tr("Hide %1"), plan.sensitive.join(", ")),
        plan.task.isEmpty() ? tr("Keep the features")
                            : fill(tr("Keep %1"), (QStringList{plan.task} + plan.furtherTasks).join(", ")),
        recipient};
    for (std::size_t place = 0; place < texts.size(); ++place) {
        _answers[place]->setText(
            ' ' + fontMetrics()
                      .elidedText(texts[place].simplified(), Qt::ElideRight, place == 1 ? 200 : 290)
                      .replace('&', "&&"));
        _answers[place]->setAccessibleName(texts[place]);
        _answers[place]->setToolTip(asToolTip(texts[place] + '\n' + tr("Change it on the Data page")));
        _answers[place]->setVisible(!plan.sensitive.isEmpty());
    }
}

void QuestionBar::offerToShare(int run, bool withinLimits) {
    _share->setText(' ' + (run > 0 ? fill(tr("Share run %1…"), run) : tr("Share…")));
    _share->setEnabled(run > 0);
    _share->setProperty("primary", withinLimits);
    _share->update();
}

} // namespace gv
