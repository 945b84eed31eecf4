"""The figures of `gaps report`: whether misses are falling."""

import datetime
from collections import Counter

from msgspec import Struct

from docreview.core.findings import DIMENSIONS, SCHEMA_VERSION, Dimension
from docreview.gaps.entries import STATUSES, Status, days_between, today
from docreview.gaps.ledger import Ledger
from docreview.gaps.listing import GapView, view

_MAX_PERIODS = 24
_TOP_GAPS = 20
# The last day of each band.
_AGES = {"Under a week": 6, "1 to 4 weeks": 30, "1 to 3 months": 91, "3 to 6 months": 182, "Older": 10**7}


class Period(Struct):
    """A week, named by its Monday, or a month. `rate` is None if no pull request was reviewed."""

    name: str
    pulls: int
    misses: int
    rate: float | None


class RuleFigures(Struct):
    rule: str
    catches: int
    dismissals: int
    # Review comments on text that it had flagged, and the gaps that it mechanizes.
    confirmed: int
    gaps: int


class Report(Struct, kw_only=True):
    schema: int = SCHEMA_VERSION
    date: str
    totals: dict[Status, int]
    pulls: int
    misses: int
    unit: str
    periods: list[Period]
    dimensions: dict[Dimension, dict[Status, int]]
    # Of the open gaps.
    ages: dict[str, int]
    rules: list[RuleFigures]
    # The open gaps that were seen most often.
    top: list[GapView]
    warnings: list[str]


def build_report(ledger: Ledger) -> Report:
    gaps, still_open = ledger.gaps.values(), ledger.with_status("open")
    pairs = Counter((gap.dimension, gap.status) for gap in gaps)
    ages = Counter(_age_band(gap.opened) for gap in still_open)
    dates, misses = _reviews(ledger)
    is_weekly = not dates or days_between(min(dates.values()), max(dates.values())) < 7 * (_MAX_PERIODS - 1)
    still_open.sort(key=lambda gap: (-gap.count, gap.opened))
    return Report(
        date=today(),
        totals={status: sum(gap.status == status for gap in gaps) for status in STATUSES},
        pulls=len(dates),
        misses=sum(misses[ref] for ref in dates),
        unit="week" if is_weekly else "month",
        periods=_periods(dates, misses, is_weekly),
        dimensions={name: {status: pairs[name, status] for status in STATUSES} for name in DIMENSIONS},
        ages={band: ages[band] for band in _AGES},
        rules=_rules(ledger),
        top=list(map(view, still_open[:_TOP_GAPS])),
        warnings=ledger.problems,
    )


def _age_band(opened: str) -> str:
    age = days_between(opened, today())
    return next(band for band, last in _AGES.items() if age <= last)


def _reviews(ledger: Ledger) -> tuple[dict[str, str], Counter[str]]:
    """The date of each reviewed pull request, and its misses. One that a gap names was reviewed too."""
    missed = [(c.ref, c.date) for c in ledger.comments.values() if c.verdict == "repeat" and not c.rule]
    missed += [(gap.ref, gap.opened) for gap in ledger.gaps.values()]
    dates = {ref: date for ref, date in sorted(missed, reverse=True) if ref.startswith("PR-")}
    return dates | {ref: pull.date for ref, pull in ledger.pulls.items()}, Counter(ref for ref, _ in missed)


def _periods(dates: dict[str, str], misses: Counter[str], is_weekly: bool) -> list[Period]:
    pulls: Counter[datetime.date] = Counter()
    missed: Counter[datetime.date] = Counter()
    for ref, date in dates.items():
        start = _start_of_period(datetime.date.fromisoformat(date), is_weekly)
        pulls[start] += 1
        missed[start] += misses[ref]
    starts = [max(pulls)] if pulls else []
    while starts and starts[0] > min(pulls) and len(starts) < _MAX_PERIODS:
        starts.insert(0, _start_of_period(starts[0] - datetime.timedelta(days=1), is_weekly))
    return [
        Period(
            start.isoformat()[: 10 if is_weekly else 7],
            pulls[start],
            missed[start],
            round(missed[start] / pulls[start], 2) if pulls[start] else None,
        )
        for start in starts
    ]


def _start_of_period(day: datetime.date, is_weekly: bool) -> datetime.date:
    return day - datetime.timedelta(days=day.weekday() if is_weekly else day.day - 1)


def _rules(ledger: Ledger) -> list[RuleFigures]:
    catches: Counter[str] = Counter()
    dismissals: Counter[str] = Counter()
    for pull in ledger.pulls.values():
        catches.update(pull.catches)
        dismissals.update(pull.dismissals)
    confirmed = Counter(comment.rule for comment in ledger.comments.values() if comment.rule)
    proofs = Counter(
        rule for gap in ledger.with_status("mechanized") if gap.proof for rule in gap.proof.rules
    )
    rules = sorted({*catches, *dismissals, *confirmed, *proofs}, key=lambda rule: (-catches[rule], rule))
    return [
        RuleFigures(rule, catches[rule], dismissals[rule], confirmed[rule], proofs[rule]) for rule in rules
    ]
