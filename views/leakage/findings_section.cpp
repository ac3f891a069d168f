#include "views/leakage/findings_section.h"

#include "model/audit/threat.h"
#include "model/study/known_columns.h"
#include "views/plots/finding_plots.h"
#include "views/style/card.h"
#include "views/style/layout.h"

#include <QMenu>
#include <QWidgetAction>

namespace gv {

FindingsSection::FindingsSection()
    : _chart(new FindingsPlot), _assumeWorst(makeButton(tr("Assume the worst"), "assumeWorst")),
      _attackers(new ScoresPlot("findingAttackers", tr("With the release; dashed: without"))),
      _curve(new ScoresPlot("riskCurve", tr("Risk as columns become known"))) {
    _figures->setObjectName("findingFigures");
    _title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* knows = makeButton(tr("What the recipient knows"), "knowledge");
    knows->setMenu(new QMenu(knows));
    auto* ticks = new QWidgetAction(knows);
    ticks->setDefaultWidget(_known);
    knows->menu()->addAction(ticks);
    QWidget* detail = boxOf(rowOf({{_attackers, 4}, {_curve, 4}, {_details, 3}}));
    detail->setFixedHeight(175);
    setLayout(stackOf({cardOf(tr("All findings"),
                              tr("Each threat's risk with its 95% bounds, against your limit. Click one for "
                                 "its detail. Tick what the recipient knows to assess the release again."),
                              {{}, _assumeWorst, knows}, stackOf({_chart, _remarks})),
                       cardOf(stackOf({emboldened(_title), _figures, detail}))}));
    layout()->setSpacing(cardGap);
    layout()->setContentsMargins({});

    const auto declare = [this](const std::optional<QStringList>& known) {
        Recipient recipient = _study->plan.recipient;
        recipient.known = known;
        emit recipientEdited(recipient);
    };
    connect(_chart, &FindingsPlot::findingChosen, this, &FindingsSection::showFinding);
    connect(_known, &KnownColumnsList::knownEdited, this, declare);
    connect(_assumeWorst, &QPushButton::clicked, this, [declare] { declare(std::nullopt); });
}

void FindingsSection::showRun(const Run& run) {
    _study = run.study;
    _assessment = run.audit.assessment;
    _listed.clear();
    for (const Finding* finding : mainFindings(_assessment))
        _listed.push_back(*finding);
    setVisible(!_listed.empty());
    if (_listed.empty())
        return;
    const Recipient& recipient = _study->plan.recipient;
    _chart->showFindings(_listed);
    _chart->setFixedHeight(std::max(200, _chart->neededHeight()));
    _known->showColumns(knowableNames(*_study->dataset, _study->plan), recipient);
    _assumeWorst->setVisible(recipient.known.has_value());
    QStringList remarks = summarise(_assessment, recipient).remarks;
    for (const Ceiling& ceiling : _assessment.ceilings)
        remarks << ceilingText(ceiling);
    _remarks->setText(remarks.join(' '));
    _remarks->setVisible(!remarks.isEmpty());
    const std::vector<const Finding*> main = mainFindings(_assessment);
    showFinding(static_cast<int>((std::ranges::find(main, _assessment.deciding()) - main.begin()) %
                                 std::ssize(main)));
}

void FindingsSection::showFinding(int place) {
    const Finding& finding = _listed[place];
    _chart->mark(place);
    _title->say(findingLabel(finding));
    _figures->setText(
        (QStringList{threatNamed(finding.threat).help,
                     fill(tr("It reaches %1 with the release and %2 without, which is a risk of %3."),
                          decimals(finding.attack, 3), decimals(finding.control, 3),
                          riskWithBounds(finding))} +
         findingRemarks(finding))
            .join(' '));
    std::vector<Score> attackers = finding.detail.attackers;
    for (Score& score : attackers)
        score.name = attackerLabel(score.name);
    _attackers->showScores(attackers, finding.control);

    std::vector<Score> curve;
    for (const Finding& other : _listed)
        if (other.threat == finding.threat && other.target == finding.target && curve.empty())
            curve = other.detail.curve;
    for (std::size_t step = 1; step < curve.size(); ++step)
        curve[step].name.prepend("+ ");
    _curve->showScores(curve, limitFor(_study->plan.recipient, finding.threat).value_or(notANumber));
    _curve->setVisible(!curve.empty());
    showExposed(finding);
}

void FindingsSection::showExposed(const Finding& finding) {
    QList<QStringList> rows;
    if (finding.threat == "reconstruction") {
        for (const Finding& column : _assessment.findings)
            if (column.threat == finding.threat)
                rows << QStringList{riskWithBounds(column), column.target};
        _details->showRows({tr("Risk"), tr("Column")}, rows);
    } else {
        const Column* secret = _study->dataset->findColumn(finding.target);
        for (const int person : finding.detail.exposed)
            rows << QStringList{_study->dataset->ids[person],
                                secret != nullptr ? secret->cell(person) : QString()};
        _details->showRows(
            {tr("Most exposed\nThe people about whom the attacker was surest, and right."), finding.target},
            rows);
    }
    _details->setVisible(!rows.isEmpty());
}

} // namespace gv
