"""Chooses the open gaps that PRE-FLIGHT asks about."""

import posixpath
from contextlib import suppress
from typing import TYPE_CHECKING

from docreview.core.errors import UnreadableError
from docreview.core.text import Lines
from docreview.core.trees import Tree
from docreview.evidence.artifacts import OpenGap
from docreview.markup.document import ascii_tokens
from docreview.markup.formats import format_of
from docreview.project.change import Change, clone_location

if TYPE_CHECKING:
    from docreview.gaps.ledger import Gap

MAX_REQUIRED = 5
_PHRASE_ADDED, _SAME_PAGE, _SAME_FOLDER, _MOST_FOR_REPEATS = 20, 6, 3, 8


def open_gaps(change: Change) -> tuple[list[OpenGap], list[str]]:
    """The open gaps, most relevant first, and warnings about the log."""
    trees = _trees_with_a_say(change)
    if not any(tree.is_folder("gaplog") for tree in trees):
        return [], []
    from docreview.gaps.log import read_log

    ledgers = [read_log(tree) for tree in trees]
    shared = ledgers[0].gaps
    gaps = {gap.id: gap for gap in ledgers[0].with_status("open")}
    from_shared = set(gaps)
    for gap in ledgers[-1].with_status("open"):
        # A checkout that lags behind doesn't bring a closed gap back.
        if gap.id not in shared or len(gap.entries) > len(shared[gap.id].entries):
            gaps.setdefault(gap.id, gap)
    addition = _Addition(change)
    ranked = sorted(gaps.values(), key=lambda g: (addition.relevance(g), g.last_seen, g.id), reverse=True)
    # The shared log's gaps come first, so what CI requires is required on every machine.
    askable = sorted((gap for gap in ranked if not gap.is_mined), key=lambda gap: gap.id not in from_shared)
    required = {gap.id for gap in askable[:MAX_REQUIRED]}
    problems = dict.fromkeys(problem for ledger in ledgers for problem in ledger.problems)
    return [OpenGap(gap.id, gap.dimension, gap.text, gap.id in required) for gap in ranked], list(problems)


def is_own(change: Change) -> bool:
    """Whether the change belongs to the project whose checkout this is."""
    own = clone_location(change.workspace)
    return change.pull is None or bool(own and change.location and own.same_as(change.location))


def _trees_with_a_say(change: Change) -> list[Tree]:
    working = change.workspace.tree
    if change.pull is None or change.workspace.config_path:
        return [working]
    return [change.config.tree, working] if is_own(change) else [change.config.tree]


class _Addition:
    """The pages that a change touches, and the words that it adds to them."""

    def __init__(self, change: Change) -> None:
        files = [file for file in change.comparison.files if file.path and format_of(file.path)]
        self._paths = {path for file in files for path in (file.path, file.old_path) if path}
        self._folders = {posixpath.dirname(path) for path in self._paths}
        words: list[str] = []
        for file in files:
            with suppress(UnreadableError):
                lines = Lines(change.comparison.head.tree.text(file.path or ""))
                added = (lines.text(number) for number in file.added if number <= len(lines))
                words += ascii_tokens(" ".join(added).lower())
        self._words = set(words)
        self._text = f" {' '.join(words)} "

    def relevance(self, gap: "Gap") -> float:
        from docreview.gaps.similarity import phrase_of, terms

        phrase = ascii_tokens(phrase_of(gap).lower())
        is_added = bool(phrase) and self._words.issuperset(phrase) and f" {' '.join(phrase)} " in self._text
        named = [word for word in gap.text.split() if word.strip("`'\"(),.:") in self._paths]
        paths = gap.paths
        own_terms = terms(gap.text)
        return (
            _PHRASE_ADDED * is_added
            + _SAME_PAGE * bool(named or self._paths.intersection(paths))
            + _SAME_FOLDER * any(posixpath.dirname(path) in self._folders for path in paths)
            + min(gap.count, _MOST_FOR_REPEATS)
            + len(own_terms & self._words) / (len(own_terms) or 1)
        )
