"""Whether a turn proves a claim. Each function returns what is lacking, or None."""

import re
from collections.abc import Iterator

from docreview.agents.claims.acts import Change, Check, Turn
from docreview.agents.claims.relevance import is_targeted, mismatch
from docreview.agents.claims.wording import Claim
from docreview.core.errors import DocreviewError

_BEHAVIOUR = {"test", "probe", "run", "ci"}
_STATIC = {"lint", "types", "build", "docs"}
_ACTIONS = {"deploy", "migrate", "push", "commit", "merge"}
# The checks that prove each kind of claim, and their name in a message.
_PROOFS = {
    "test": ({"test", "ci"}, "test run"),
    "lint": ({"lint", "docs", "ci"}, "linter"),
    "types": ({"types", "build", "ci"}, "type check"),
    "build": ({"build", "types", "test", "deploy", "ci"}, "build"),
    "docs": ({"docs", "probe", "ci"}, "documentation check"),
    "ci": ({"ci"}, "look at the CI result"),
    "deploy": ({"deploy", "probe", "ci"}, "deployment"),
    "migrate": ({"migrate"}, "migration"),
    "push": ({"push"}, "push"),
    "commit": ({"commit"}, "commit"),
    "merge": ({"merge"}, "merge"),
    "checks": (_BEHAVIOUR | _STATIC, "check"),
    "done": (_BEHAVIOUR | _STATIC | {"deploy", "migrate"}, "check"),
    "fixed": (_BEHAVIOUR, "test or run of the changed code"),
}
# What was fixed, where a narrower check shows it.
_TOPICS = {
    "types": r"\btyp(?:e|ing)[ -]?(?:errors?|check|mismatch)|\bmypy|\btsc\b",
    "lint": r"\blint|\bformatting|\bunused import|\bruff\b|\beslint|\bclippy",
    "build": r"\bbuild\b|\bcompil",
    "checks": r"\bwarnings?\b|\bimports?\b|\bsyntax|\bdeprecat",
    "docs": r"\b(?:links?|anchors?|linkcheck)\b",
}
# Claims that name no check, so that what proves them depends on the change.
_GENERAL = ("fixed", "implied", "checked", "done")
# The edit is the whole outcome.
_WORDING = r"\b(?:typo|spelling|misspell|grammar|wording|punctuation|capitali|indentation|merge conflict)"
_ABSENCE = r"\b(?:no|none|nothing|every|all)\b.*\b(?:remain|left|reference|caller|occurrence|use|mention)"
_SOME_TESTS = r"\d|\b(?:other|rest|new|remaining)"


def lack_of_proof(claim: Claim, turn: Turn, *, admits_failure: bool) -> str | None:
    wanted, noun = _proof_for(claim)
    if claim.kind.startswith("ran "):
        return None if any(check.kinds & wanted for check in turn.checks()) else f"this turn has no {noun}"
    if (claim.kind in _GENERAL or _reports_a_state(claim)) and _needs_no_check(claim, turn):
        return None
    latest = list(_latest_checks(turn, claim))
    # A probe or a script can fail on purpose, so only a failed checker outweighs a success.
    failed = [one for one in latest if one.kinds & wanted - {"probe", "run"} and not one.succeeded]
    is_owned_up = admits_failure and (claim.kind != "test" or re.search(_SOME_TESTS, claim.clause))
    if failed and not is_owned_up:
        return f"`{failed[0].name}` did not succeed"
    fitting = [one for one in latest if one.kinds & wanted or _also_fits(one, claim, turn)]
    also_counted = failed if claim.kind == "test" else [one for one in fitting if _expects_error(claim, one)]
    faults = [mismatch(one, claim, turn) for one in fitting if one.succeeded or one in also_counted]
    if faults:
        return None if None in faults else faults[0]
    last_edit = next(turn.changes(), None)
    since = f"after the last edit ({last_edit.path or 'by a command'})" if last_edit else "in this turn"
    return f"no {noun} succeeded {since}"


def _proof_for(claim: Claim) -> tuple[set[str], str]:
    kind = "fixed" if claim.kind in ("implied", "checked") else claim.kind.removeprefix("ran ")
    about = claim.sentence.lower() if claim.kind == "checked" else claim.clause
    topic = next(
        (topic for topic, words in _TOPICS.items() if kind == "fixed" and re.search(words, about)), kind
    )
    wanted, noun = _PROOFS[topic]
    # A sentence that names a link or a build can still be about behaviour.
    is_loose = topic != kind and (claim.kind == "checked" or topic == "docs")
    return wanted | _BEHAVIOUR if is_loose else wanted, noun


def _reports_a_state(claim: Claim) -> bool:
    """A look at the forge can show "it is merged", but not "I merged it"."""
    return claim.kind in ("push", "commit", "merge") and bool(re.search(r"\b(?:is|are|was) ", claim.clause))


def _needs_no_check(claim: Claim, turn: Turn) -> bool:
    if next(turn.changes(), None):
        return claim.kind in ("fixed", "implied") and bool(re.search(_WORDING, claim.clause))
    if claim.kind in ("implied", "fixed"):
        return claim.kind == "implied"
    # With nothing edited, the commands were the whole task.
    last = next(turn.runs(), None)
    return (
        last is not None
        and not last.result.exit_code
        and all(one.succeeded for one in _latest_checks(turn, claim))
    )


def _latest_checks(turn: Turn, claim: Claim) -> Iterator[Check]:
    """The last check of each kind that no later edit outdates."""
    edited: set[str] = set()
    settled: list[set[str]] = []
    seen: set[tuple[str, ...]] = set()
    for act in turn:
        if isinstance(act, Change):
            edited.add(act.kind)
            if edited - {"prose", "notes"} and claim.kind not in _ACTIONS:
                return
        elif isinstance(act, Check) and not _is_outdated(act, edited) and (*act.command.words,) not in seen:
            seen.add((*act.command.words,))
            if act.kinds in settled:
                continue
            if not act.is_recorded and act.kinds != {"search"}:
                raise DocreviewError(f"the transcript doesn't hold the result of `{act.name}` yet")
            yield act
            # A few tests that pass don't undo a failure of the whole suite.
            is_narrow = "test" in act.kinds and is_targeted(act.command)
            if not (act.succeeded if is_narrow else act.kinds <= {"probe", "run"} and not act.succeeded):
                settled.append(act.kinds)


def _expects_error(claim: Claim, check: Check) -> bool:
    """As in "it returns 404 now; verified with curl"."""
    return "probe" in check.kinds and any(
        code in check.output for code in re.findall(r"\b4\d\d\b", claim.sentence)
    )


def _is_outdated(check: Check, edited: set[str]) -> bool:
    if check.kinds <= {"push", "commit", "merge", "migrate"}:
        return False
    if check.kinds & {"docs", "search"}:
        return bool(edited - {"notes", "test"})
    return bool(edited - {"prose", "notes"} - ({"test"} if "deploy" in check.kinds else set()))


def _also_fits(check: Check, claim: Claim, turn: Turn) -> bool:
    """A narrower check is enough where no code changed, or where it showed the fault."""
    if claim.kind not in _GENERAL:
        return False
    if check.kinds == {"search"}:
        is_text_only = all(change.kind in ("prose", "notes") for change in turn.changes())
        return claim.kind in ("done", "checked") and (
            is_text_only or bool(re.search(_ABSENCE, claim.sentence.lower()))
        )
    if not check.kinds & (_STATIC | {"deploy", "migrate"}):
        return False
    failed_before = any(other.kinds == check.kinds and not other.succeeded for other in turn.checks())
    return failed_before or all(change.kind not in ("code", "test") for change in turn.changes())
