"""A fit as text for the terminal, and as a report with the plot of its residuals."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from textwrap import fill

import numpy as np
import pandas as pd

from ..report import Report
from .congregations.learning import Learned
from .explanation import explain
from .findings import Misprint, find_misprints, find_warnings
from .fit import Fit
from .printed import EVENTS
from .residuals import Residuals, Score, scores
from .wording import column_title

_MISPRINTS_SHOWN = 20
_PLOT_LIMIT_MIN = 15
_WIDTH = 100
_HELD_OUT = "The rule, on days held out of a separate fit (misprints count as misses)"
_FITTED = "The rule, on the days that were fitted"
_KEPT = "On its own dates the method gives the table's times. In other years it "
_OTHER_YEARS = {
    "cautious": _KEPT + "follows the rule, but with Fajr and Imsak no later and Maghrib no earlier "
    "than the table has them in that season.",
    "repeat": _KEPT + "repeats them, with the clock changes moved.",
    "rule": _KEPT + "follows the rule alone.",
}


@dataclass(frozen=True)
class Summary:
    fit: Fit
    explanation: dict[str, str]
    misprints: list[Misprint]
    warnings: list[str]

    @property
    def held_out(self) -> dict[str, Score]:
        return _in_order(self.fit.held_out) if self.fit.held_out else {}


def summarise(fit: Fit) -> Summary:
    return Summary(fit, explain(fit), find_misprints(fit), find_warnings(fit))


def _in_order(residuals: Residuals) -> dict[str, Score]:
    return scores({event: residuals[event] for event in EVENTS if event in residuals})


def _notes(fit: Fit) -> list[str]:
    notes, learned = fit.printed.notes + fit.congregations.notes, fit.congregations.learned
    has_rules = "taraweeh" in learned or any("Ramadan" in each.rule for each in learned.values())
    if has_rules or fit.rule.ramadan_isha_minutes:
        notes.append(
            f"Ramadan's times follow the {fit.rule.calendar} calendar. If the mosque begins the "
            "month by another, pass --calendar."
        )
    return notes


def _slips(fit: Fit) -> list[str]:
    return fit.printed.unreadable + fit.congregations.slips


def text_lines(summary: Summary) -> Iterator[str]:
    printed = summary.fit.printed
    yield f"Read {len(printed.dates)} days, {printed.dates[0]} to {printed.dates[-1]}."
    yield from (fill(each, _WIDTH) for each in _notes(summary.fit))
    yield ""
    for event, sentence in summary.explanation.items():
        yield fill(f"{event.title():9}{sentence}", _WIDTH, subsequent_indent=" " * 9)
    yield from _congregation_lines(summary.fit.congregations.learned)
    yield "\n" + fill(_OTHER_YEARS[summary.fit.method.other_years], _WIDTH)
    yield f"\n{_HELD_OUT if summary.held_out else _FITTED + ', too few to hold any out'}:"
    yield f"{'':9}{'times':>6}{'exact':>8}{'1 min':>8}{'2 min':>8}{'worst':>8}"
    for event, each in (summary.held_out or _in_order(summary.fit.residuals)).items():
        if each.times:
            shares = (each.exact, each.within_1_minute, each.within_2_minutes)
            columns = "".join(f"{share:8.1%}" for share in shares)
            yield f"{event.title():9}{each.times:6}{columns}{each.worst_minutes:4.0f} min"
    suspects = _slips(summary.fit) + [
        f"{each.where}: {each.event} on {each.date} is {each.printed}, expected {each.expected}"
        + "; kept, so as not to shorten the fast" * each.is_kept
        for each in summary.misprints
    ]
    if suspects:
        yield "\nProbable misprints, which were not fitted:"
        yield from (f"  {each}" for each in suspects[:_MISPRINTS_SHOWN])
        if len(suspects) > _MISPRINTS_SHOWN:
            yield f"  and {len(suspects) - _MISPRINTS_SHOWN} more in the report"
    for warning in summary.warnings:
        yield "\n" + fill(f"Warning: {warning}", _WIDTH, break_on_hyphens=False)


def _congregation_lines(learned: dict[str, Learned]) -> Iterator[str]:
    if learned:
        yield "\nCongregations, in the words of the method file, where you can edit them:"
    for column, each in learned.items():
        first, *others = each.rule.split("; ")
        yield ";\n".join([f"{column_title(column):16}{first}", *(f"{'':16}{c}" for c in others)])
        if each.exact < each.times:
            yield f"{'':16}(gives {each.exact} of {each.times}; the others are kept as printed)"


def fill_report(report: Report, summary: Summary) -> None:
    fit = summary.fit
    report.value("warnings", summary.warnings)
    if summary.warnings:
        report.section("Warnings", *summary.warnings)
    report.section("Method", f"The method was {fit.method.source}.", *_notes(fit))
    sentences = pd.DataFrame(summary.explanation.items(), columns=["event", "rule"])
    report.table("explanation", "How each time is found", sentences)
    report.text(_OTHER_YEARS[fit.method.other_years])
    if learned := fit.congregations.learned:
        rules = pd.DataFrame({"column": name, **asdict(each)} for name, each in learned.items())
        report.table(
            "congregations", "Each congregation's rule, and the times that it gives", rules
        )
    report.section("Residuals")
    _plot_residuals(report, fit)
    if summary.held_out:
        report.table("held_out", _HELD_OUT, _score_table(summary.held_out), {"worst_minutes": 0})
    report.table("fitted", _FITTED, _score_table(_in_order(fit.residuals)), {"worst_minutes": 0})
    report.section("Misprints", *_slips(fit))
    report.value("unreadable", _slips(fit))
    if summary.misprints:
        rows = pd.DataFrame(map(asdict, summary.misprints))
        report.table("misprints", "Times that differ from the method and their neighbours", rows)
    else:
        report.value("misprints", [])
        report.text("No time stands out from the days around it.")


def _score_table(by_event: dict[str, Score]) -> pd.DataFrame:
    return pd.DataFrame({"event": event, **asdict(each)} for event, each in by_event.items())


def _plot_residuals(report: Report, fit: Fit) -> None:
    events = [event for event in EVENTS if event in fit.residuals]
    dates = np.array(fit.printed.dates, dtype="datetime64[D]")
    caption = (
        "The table minus the rule, in minutes. Crosses are probable misprints; "
        f"differences beyond {_PLOT_LIMIT_MIN} minutes are drawn at that height."
    )
    height_in = 0.6 + 1.2 * len(events)
    with report.plot(caption, len(events), height_in=height_in, sharex=True) as axes:
        for event, panel in zip(events, np.atleast_1d(axes), strict=True):
            odd = fit.misprints[event]
            shown = np.clip(fit.residuals[event], -_PLOT_LIMIT_MIN, _PLOT_LIMIT_MIN)
            panel.plot(dates[~odd], shown[~odd], ".", markersize=3)
            panel.plot(dates[odd], shown[odd], "x")
            reach = 1.15 * max(2.0, np.nanmax(np.abs(shown)))
            panel.set(ylabel=event.title(), ylim=(-reach, reach))
