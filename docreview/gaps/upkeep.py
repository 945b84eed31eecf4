"""Closes the gaps that need no person: those that a rule now catches, and those that have stayed away."""

from bisect import bisect_left

from docreview.config.sections.gaps import GapSettings
from docreview.gaps.catching import Catcher
from docreview.gaps.entries import days_between, today
from docreview.gaps.ledger import Gap, Ledger
from docreview.gaps.records import SCHEMA, RuleProven


def mark_mechanized(ledger: Ledger, gap: Gap, rule_ids: list[str]) -> None:
    ledger.note(
        RuleProven(schema=SCHEMA, date=today(), gap=gap.id, rules=rule_ids, samples=list(gap.samples))
    )
    ledger.set_status(gap, "mechanized")


def mechanize_caught(ledger: Ledger, catcher: Catcher) -> None:
    for gap in filter(awaits_a_rule, ledger.with_status("open")):
        rule_ids = [catcher.rule_for(sample, gap.dimension) for sample in gap.samples]
        if all(rule_ids):
            mark_mechanized(ledger, gap, sorted(set(filter(None, rule_ids))))


def awaits_a_rule(gap: Gap) -> bool:
    """A person who reopens a mechanized gap has judged that its rule isn't enough, whatever it catches."""
    was_mechanized = any(entry.status == "mechanized" for entry in gap.entries)
    has_new_samples = gap.samples != gap.proof.samples if gap.proof else any(c.reopened for c in gap.comments)
    return bool(gap.samples) and (has_new_samples or not was_mechanized)


def resolve_quiet(ledger: Ledger, settings: GapSettings) -> None:
    dates = sorted(pull.date for pull in ledger.pulls.values())
    for gap in ledger.with_status("open") if len(dates) >= settings.resolve_after_pulls else ():
        since = max(gap.last_seen, gap.changed)
        own = [ledger.pulls.get(ref) for ref in {gap.ref, *(comment.ref for comment in gap.comments)}]
        pulls = len(dates) - bisect_left(dates, since) - sum(pull.date >= since for pull in own if pull)
        # A gap from old history would otherwise be resolved on the day that it is mined.
        waited = days_between(max([since, *(c.read_on for c in gap.comments if c.mined)]), today())
        if pulls >= settings.resolve_after_pulls and waited >= settings.resolve_after_days:
            ledger.set_status(gap, "resolved")
