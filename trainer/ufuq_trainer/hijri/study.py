"""The report on each country's calendar and its forecasts against the months that it announced."""

from pathlib import Path

import numpy as np
import pandas as pd

from ufuq import calendar_for_country
from ufuq.toolkit import date_of, day_number

from ..report import Report
from .announced import (
    SECOND_HAND_SOURCES,
    UNMODELLED_COMMITTEES,
    account,
    for_fitting,
    load_announced,
)
from .fit import fit_practices
from .practices import PRACTICES
from .scoring import (
    LAST_COMMITTEE_YEAR,
    RESEARCHED,
    brier,
    by_even_years,
    by_last_year,
    calibration,
    feasts,
    right_with_hindsight,
    score,
    scores_by,
)


def study_calendars(data_dir: Path | None, out: Path) -> Report:
    report = Report(
        "Hijri calendars against announced months",
        "How often each country's calendar names the announced first day, beside Umm al-Qura, "
        "and whether the stated chances come true. Every score is of months that its fit did not "
        "see.",
        out,
    )
    months = load_announced(data_dir)
    report.section(
        "Data",
        "Feasts, Ashura, Mawlid and the New Year where the holidays package marks them confirmed; "
        "a few model-transcribed announcements from Australia, New Zealand and South Africa; and, "
        "if the data folder has them, the months of Diyanet, Iran and 24 committees, and reports "
        "to moonsighting.com. No rule that leaves a record out looks at a prediction.",
        str(account(months)),
    )
    report.value("rows", account(months).summary())
    even = by_even_years(months)
    groups = _feast_groups(feasts(even))
    if (months.source == "committees").any():
        groups |= _committee_groups(by_last_year(months))
    _add_first_days(report, groups)
    _add_forecasts(report, even[even.fault == ""])
    _add_unmodelled(report, months[months.authority.isin(UNMODELLED_COMMITTEES)])
    _add_settings(report, for_fitting(months))
    return report


def _feast_groups(months: pd.DataFrame) -> dict[str, pd.DataFrame]:
    researched, sound = months.country.isin(RESEARCHED), months.fault == ""
    return {
        "researched countries, even years": months[researched & sound],
        "the same, with the records shown to be wrong": months[researched],
        "the same, from 1440": months[researched & sound & (months.year >= 1440)],
        "other countries, even years": months[~researched & sound],
    }


def _committee_groups(months: pd.DataFrame) -> dict[str, pd.DataFrame]:
    modelled = ~months.authority.isin(UNMODELLED_COMMITTEES) & (months.fault == "")
    return {
        f"committees in {LAST_COMMITTEE_YEAR}": months[modelled],
        "the same, with every committee and record": months,
    }


def _add_first_days(report: Report, groups: dict[str, pd.DataFrame]) -> None:
    report.section(
        "First days",
        "The even years are predicted by a fit to the odd ones, and the committees' last year by "
        "a fit to every record before it.",
    )
    overall = pd.DataFrame([{"months of": name, **score(rows)} for name, rows in groups.items()])
    report.table("overall", "All months together", overall)
    researched, *_ = groups.values()
    for column in ("country", "source"):
        caption = f"Researched countries by {column}"
        report.table(f"by_{column}", caption, scores_by(researched, column))
    others = scores_by(groups["other countries, even years"], "country")
    report.table("others", "Other countries", others)
    headlines = {"the researched countries' feasts in even years": researched}
    if (committees := groups.get(f"committees in {LAST_COMMITTEE_YEAR}")) is not None:
        headlines[f"the committees' months of {LAST_COMMITTEE_YEAR}"] = committees
        report.table("by_committee", "Committees", scores_by(committees, "authority"))
    for name, rows in headlines.items():
        found = score(rows)
        report.conclude(
            f"The first day is right in {found['share']:.0%} of {name}, and Umm al-Qura's in "
            f"{found['umm_al_qura_share']:.0%}."
        )
    ceilings = [(name, len(rows), right_with_hindsight(rows)) for name, rows in headlines.items()]
    report.table(
        "hindsight",
        "Right first days with limits chosen after seeing these very months",
        pd.DataFrame(ceilings, columns=["months of", "months", "right"]),
    )
    scored = pd.concat(headlines.values())
    missed = scored[scored.predicted != scored.day]
    listed = missed[["calendar", "year", "month", "source", "first_day"]].astype({"first_day": str})
    predicted = [str(date_of(day)) for day in missed.predicted]
    report.table("missed", "Every miss in those months", listed.assign(predicted=predicted))


def _add_forecasts(report: Report, months: pd.DataFrame) -> None:
    report.section("Forecasts", "Every sound record of the even years, by a fit to the odd ones.")
    months = months[~months.authority.isin(UNMODELLED_COMMITTEES)]
    decides, direct = months.calendar.isin(PRACTICES), ~months.source.isin(SECOND_HAND_SOURCES)
    groups = {
        "deciding": months[decides],
        "researched": feasts(months[months.country.isin(RESEARCHED)]),
        "following": months[~decides],
        "directly_recorded": months[decides & direct],
    }
    errors = [
        (name, brier(rows), 2.0 * (1.0 - score(rows)["share"])) for name, rows in groups.items()
    ]
    table = pd.DataFrame(errors, columns=["countries", "brier", "brier_if_always_sure"])
    report.table("brier", "Brier scores", table)
    _, error, if_sure = errors[0]
    report.conclude(
        f"In countries that decide for themselves the chances have a Brier score of {error:.2f}, "
        f"against {if_sure:.2f} for stating the same days as certain."
    )
    own = for_fitting(months)
    kinds = [PRACTICES[name].kind if name in PRACTICES else "follows" for name in own.calendar]
    is_surprise = pd.Series(map(np.dot, own.chances, own.happened)) < 0.01
    surprises = is_surprise.groupby(np.array(kinds)).agg(months="size", under_1_per_cent="sum")
    caption = "Announced first days that had been given under 1%"
    report.table("surprises", caption, surprises.reset_index(names="kind"))
    tables = {name: calibration(rows) for name, rows in groups.items()}
    for name, table in tables.items():
        report.table(
            f"calibration_{name}", f"Calibration, {name.replace('_', ' ')} countries", table
        )
    with report.plot("Stated chance against how often the day was announced") as axes:
        axes.plot([0, 1], [0, 1], color="grey", linestyle=":")
        for name, table in tables.items():
            axes.plot(table.stated, table.happened, marker="o", label=name.replace("_", " "))
        axes.set(xlabel="stated chance", ylabel="share announced")
        axes.legend()


def _add_unmodelled(report: Report, months: pd.DataFrame) -> None:
    if not months.empty:
        report.section("Committees that accept Morocco's sightings", "No fit uses their months.")
        morocco = calendar_for_country("MA")
        first_days = map(morocco.first_day, months.year, months.month)
        scores = scores_by(months.assign(predicted=[*map(day_number, first_days)]), "authority")
        report.table("by_morocco", "All their months, by Morocco's calendar", scores)


def _add_settings(report: Report, months: pd.DataFrame) -> None:
    report.section("Limits and slips", "Fitted to every sound record, as the shipped ones are.")
    settings = fit_practices(months).settings
    table = settings.assign(
        kind=[PRACTICES[name].kind for name in settings.index],
        months=months.calendar.value_counts().reindex(settings.index, fill_value=0),
    )
    report.table("settings", "Each authority's numbers", table.reset_index(names="calendar"))
