"""A result as HTML for notebooks. It has no script and no style sheet, so it survives their sanitizers."""

from html import escape
from typing import Any, TypeAlias

Finding: TypeAlias = dict[str, Any]

# Okabe and Ito's colours, which stay apart for colour-blind readers.
_OUTCOMES = {
    "within_limits": ("Within", "#009e73"),
    "over_limits": ("Over", "#d55e00"),
    "cannot_tell": ("Cannot tell", "#e69f00"),
}
_NOT_JUDGED = ("Not judged", "#999999")
_SCOPES = {"everyone": "", "batch": " (this batch)"}
_MOST_NAMES = 4
_BAR_WIDTH = 200


def _text(text: str) -> str:
    # Notebooks typeset what stands between two dollar signs of one element.
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def _charted(findings: list[Finding]) -> list[Finding]:
    """All that are judged, and of the others each threat's gravest."""
    judged = [finding for finding in findings if finding["limit"] is not None]
    others = sorted((each for each in findings if each["limit"] is None), key=lambda each: each["risk"] or 0)
    return judged + list({finding["threat"]: finding for finding in others}.values())


def _title(finding: Finding) -> str:
    threat = finding["threat"].replace("reid", "re-id").replace("_", " ").capitalize()
    target = f" of {finding['target']}" if finding["target"] else ""
    return f"{threat}{target}{_SCOPES.get(finding['scope'], ' (with the table)')}"


def _knowledge(knows: dict[str, Any]) -> str:
    columns = knows["columns"]
    known = [f"{len(columns)} columns"] if len(columns) > _MOST_NAMES else list(columns)
    known += [words for key, words in (("graph", "the graph"), ("earlier", "earlier releases")) if knows[key]]
    return ", ".join(known) or "only the release"


def _bar(finding: Finding, colour: str) -> str:
    def mark(start: float, end: float, top: int, height: int, paint: str, least: int = 2) -> str:
        left, right = (round(_BAR_WIDTH * min(max(value, 0), 1)) for value in (start, end))
        return (
            f'<div style="position:absolute;left:{left - least // 2}px;width:{max(right - left, 0) + least}px;'
            f'top:{top}px;height:{height}px;background-color:{paint}"></div>'
        )

    risk, low, high, limit = (finding[key] for key in ("risk", "low", "high", "limit"))
    marks = [mark(0, 1, 8, 1, "#bbbbbb")]
    if risk is not None:
        marks.append(mark(risk if low is None else low, risk if high is None else high, 7, 3, colour))
        marks.append(mark(risk, risk, 4, 9, colour, least=8))
    if limit is not None:
        marks.append(mark(limit, limit, 0, 17, "currentColor"))
    return f'<div style="position:relative;width:{_BAR_WIDTH}px;height:17px;margin:0 6px">{"".join(marks)}</div>'


def _row(cells: list[str], tag: str = "td") -> str:
    return (
        "<tr>" + "".join(f'<{tag} style="text-align:left;padding:2px 8px">{cell}</{tag}>' for cell in cells) + "</tr>"
    )


def _finding_row(finding: Finding) -> str:
    label, colour = _OUTCOMES.get(finding["outcome"], _NOT_JUDGED)
    risk, low, high = ("–" if finding[key] is None else f"{finding[key]:.2f}" for key in ("risk", "low", "high"))
    limit = "–" if finding["limit"] is None else f"{finding['limit']:g}"
    who = [_text(_title(finding)), _text(_knowledge(finding["knows"]))]
    return _row([*who, _bar(finding, colour), f"{risk} ({low} to {high})", limit, label])


def result_html(details: dict[str, Any], closing: str = "") -> str:
    assessment, utility = details["assessment"], details["utility"]
    headline, stop, reasons = assessment["summary"].partition(".")
    colour = _OUTCOMES[assessment["decision"]][1]
    header = _row(["Threat", "The attacker knows", "Risk from 0 to 1, and the limit", "Risk", "Limit", "Finding"], "th")
    notes = []
    if utility["auc"] is not None:
        notes.append(f"Task {details['task']}: AUC {utility['auc']:.3f}.")
    if utility["retained_r2"] is not None:
        notes.append(f"Features kept: {utility['retained_r2']:.0%}.")
    return (
        f'<div><p style="border-left:6px solid {colour};padding-left:8px"><b>{_text(headline + stop)}</b>'
        f"{_text(reasons)}</p><table>{header}{''.join(map(_finding_row, _charted(assessment['findings'])))}</table>"
        f"<p>{_text(' '.join([*notes, closing]))}</p></div>"
    )
