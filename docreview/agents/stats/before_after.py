"""Compares the fixes merged before a date with those merged since, by what their descriptions say."""

import re
from datetime import date, timedelta

from msgspec import Struct

from docreview.agents.claims.message import read_message
from docreview.agents.claims.wording import claims_in
from docreview.agents.stats.shares import Share, share
from docreview.config.sections.hook_defaults import HookDefaults
from docreview.forge.interface import ForgeError, ForgeReader, PullRequest

_FIX = r"(?i)\b(?:(?:bug|hot)?fix(?:e[sd])?|bug|regression|repairs?)\b"
_FAILING_RUN = (
    r"(?im)\b[1-9]\d* (?:failed|failing|failures?)\b|(?-i:^\W*FAIL(?:ED)?\b)|^traceback|assertionerror"
    r"|\b(?:fail(?:s|ed|ing)?|red) (?:before|without|on (?:main|master|the base)|first|prior)"
    r"|\b(?:before|without) (?:the|this) (?:fix|change|patch)\b.{0,120}\bfail"
    r"|(?<!not )(?<!n't )\breproduced\b"
)
_USER = r"(?:users?|customers?|readers?|clients?|support)"
_USER_REPORT = (
    rf"(?i)\b(?:reported|found|noticed|hit|raised) by (?:\w+ ){{0,2}}{_USER}\b"
    rf"|\b{_USER}[ -](?:report|found|noticed|hit\b|complain)"
)
_CLOSES = r"(?i)\b(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?):? #(\d+)"
_CERTIFYING = ("test", "ran test", "checked", "checks", "ci", "status", "fixed", "implied", "done")


class Period(Struct):
    start: str
    end: str
    merged: int
    fixes: int
    certified_without_failing_run: Share
    found_by_user: Share


class Comparison(Struct, kw_only=True):
    schema: int = 1
    date: str
    before: Period
    after: Period


def compare(forge: ForgeReader, day: date, days: int) -> Comparison:
    first, middle, last = (str(day + timedelta(days=offset)) for offset in (-days, 0, days))
    pulls = list(forge.pulls_updated_since(first))
    return Comparison(
        date=middle, before=_period(forge, pulls, first, middle), after=_period(forge, pulls, middle, last)
    )


def _period(forge: ForgeReader, pulls: list[PullRequest], start: str, end: str) -> Period:
    merged = [pull for pull in pulls if pull.merged_at and start <= pull.merged_at < end]
    fixes = [pull for pull in merged if re.search(_FIX, f"{pull.title} {pull.head_branch}")]
    unproven = share([_is_certified_without_failure(fix) for fix in fixes])
    return Period(
        start, end, len(merged), len(fixes), unproven, share([_is_found_by_user(forge, fix) for fix in fixes])
    )


def _is_certified_without_failure(pull: PullRequest) -> bool:
    # A template's hidden advice and unticked boxes are not the author's words.
    body = re.sub(r"(?s)<!--.*?(?:-->|\Z)|[-*] \[ \][^\n]*", "", pull.body)
    message = read_message(re.sub(_CLOSES, "", body))
    claims = claims_in(message.sentences, HookDefaults.status_words)
    is_certified = any(claim.kind in _CERTIFYING for claim in claims)
    return (is_certified or bool(re.search(r"\b\d+ passed", body))) and not re.search(_FAILING_RUN, body)


def _is_found_by_user(forge: ForgeReader, pull: PullRequest) -> bool:
    if re.search(_USER_REPORT, f"{pull.title}\n{pull.body}"):
        return True
    named = [(forge.location.name, int(number)) for number in re.findall(_CLOSES, pull.body)]
    return any(_is_from_outside(forge, *issue) for issue in named or forge.closing_issues(pull.number))


def _is_from_outside(forge: ForgeReader, repo: str, number: int) -> bool:
    try:
        issue = forge.issue(repo, number)
    except ForgeError as error:
        if error.status in (404, 410):
            return False
        raise
    return not (issue.from_member or issue.is_pull_request)
