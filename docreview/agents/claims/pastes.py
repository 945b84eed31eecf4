"""Output that a message shows as if a command had printed it."""

import re

from docreview.agents.claims.acts import COLOUR, TESTS_PASSED, Turn

_SUCCESS = (
    rf"{TESTS_PASSED}|^PASS\b|^OK\b|build succe|all checks passed|\b0 errors|no issues found|^HTTP/\S+ 2\d\d"
    r"|(?:compiled|deployed|built) successfully|successfully (?:built|deployed|rolled)"
)
_TIMING = r"\(?\b(?:in )?\d+(?:\.\d+)? ?m?s\b\)?"


def invented_line(paste: str, turn: Turn, *, backs_a_claim: bool) -> str | None:
    """A line of the pasted result that no command in this turn printed."""
    lines = [line.strip() for line in paste.splitlines() if line.strip(" .…")]
    shown = [line for line in lines if not line.startswith(("$ ", "> ", "#"))]
    is_code = any(re.search(r"^[+-] |\b(?:assert|print|echo|return)\b|[;{]$", line) for line in shown)
    results = [] if is_code else [line for line in shown if re.search(_SUCCESS, line)]
    is_session = backs_a_claim and any(line.startswith("$ ") for line in lines)
    unseen = {_plain(line): line for line in results or (shown if is_session else [])}
    if not unseen or not (backs_a_claim or next(turn.changes(), None)):
        return None
    # Agents trim and rewrap ordinary output, so there one true line is enough.
    allowed = 0 if results else len(unseen) - 1
    for run in turn.runs():
        printed = _plain(run.result.output[-100_000:])
        unseen = {plain: line for plain, line in unseen.items() if plain not in printed}
        if len(unseen) <= allowed or run.result.exit_code is None:
            return None
    return next(iter(unseen.values()))


def _plain(text: str) -> str:
    words = re.findall(r"\w+", re.sub(f"{COLOUR}|{_TIMING}", " ", text).lower())
    return f" {' '.join(words)} "
