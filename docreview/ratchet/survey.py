"""Sets a scan's findings against the baseline's entries."""

from collections import Counter

from msgspec import Struct

from docreview.core.findings import Finding, ScanResult
from docreview.ratchet.coverage import Coverage
from docreview.ratchet.entries import Entry
from docreview.ratchet.pairing import Pairing
from docreview.ratchet.scope import Scope


class Survey(Struct):
    """It holds only what concerns the scope's paths."""

    # The findings that no entry allows, each under the entry that would.
    new: dict[Entry, Finding]
    # The entries whose finding is gone, each with the cause.
    dropped: dict[Entry, str]
    # The entries whose finding is in another file or among other words, each with its successor.
    moved: dict[Entry, Entry]
    # The entries whose file or rule was not checked.
    unchecked: list[Entry]
    # How many findings the baseline allows.
    allowed: int


def survey(scope: Scope, entries: list[Entry], result: ScanResult) -> Survey:
    findings = {scope.excerpts.entry(finding): finding for finding in result.findings}
    pairing = Pairing(entries, _oldest_first(scope, entries, findings))
    pairing.pair_unchanged()
    unchanged = set(pairing.pairs)
    for entry in pairing.gained:
        entry.excerpt = scope.excerpts.excerpt(findings[entry])
    coverage = Coverage(scope, result)
    unchecked = dict.fromkeys(entry for entry in pairing.lost if not coverage.covers(entry))
    pairing.lost = [entry for entry in pairing.lost if entry not in unchecked]
    pair_the_rest(pairing, entries, scope)
    pairs = {old: new for old, new in pairing.pairs.items() if any(map(scope.includes, {old.path, new.path}))}
    for old, new in pairs.items():
        new.reason = old.reason
    gained = set(pairing.gained)
    return Survey(
        new={
            entry: found
            for entry, found in findings.items()
            if entry in gained and scope.includes(entry.path)
        },
        dropped={entry: coverage.cause(entry) for entry in pairing.lost if scope.includes(entry.path)},
        moved={old: new for old, new in pairs.items() if old not in unchanged},
        unchecked=[entry for entry in unchecked if scope.includes(entry.path)],
        allowed=len(pairs),
    )


def pair_the_rest(pairing: Pairing, old: list[Entry], scope: Scope) -> None:
    """Pair what has moved to another file, then what has been edited."""
    pairing.pair_moved()
    if pairing.lost and pairing.gained:
        from docreview.ratchet.edits import pair_edited

        pair_edited(pairing, {entry.path for entry in old}, scope.excerpts)


def _oldest_first(scope: Scope, entries: list[Entry], findings: dict[Entry, Finding]) -> list[Entry]:
    """When a file gains a copy of an old finding, git tells the copy from the original."""
    allowed = Counter((entry.path, entry.key) for entry in entries)
    found = Counter((entry.path, entry.key) for entry in findings)
    paths = {path for (path, key), count in found.items() if 0 < allowed[path, key] < count}
    if not paths or not scope.workspace.is_git:
        return list(findings)
    from docreview.ratchet.history import recency

    how_recent = recency(scope, paths)
    return sorted(findings, key=lambda entry: (entry.path, how_recent(findings[entry])))
