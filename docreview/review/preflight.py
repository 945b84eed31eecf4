"""PRE-FLIGHT: the todo list for a change."""

from typing import Any

from docreview import __version__
from docreview.core.clock import now
from docreview.core.findings import DIMENSIONS, Dimension
from docreview.evidence.artifacts import Preflight, Todo
from docreview.gaps.relevance import open_gaps
from docreview.project.change import Change

_TITLES: dict[Dimension, str] = {
    "clarity": "Check that the new text is plain and direct",
    "readability": "Check the length of sentences and paragraphs",
    "style": "Check tense, voice, terms and placeholders",
    "completeness": "Check the change against its tickets",
    "accuracy": "Check links, samples and identifiers",
}


def pin(change: Change) -> dict[str, Any]:
    """The fields that tie an artifact to its change."""
    return {
        "tool_version": __version__,
        "host": change.location.host if change.location else None,
        "repo": change.location.name if change.location else None,
        "pr_number": str(change.pull.number) if change.pull else None,
        "pr_head_oid": change.head_oid,
        "base_oid": change.base_oid,
        "base_ref": change.base_ref,
        "run_at": now(),
    }


def plan(change: Change) -> Preflight:
    gaps, warnings = open_gaps(change) if change.has_documentation else ([], [])
    for warning in warnings:
        change.warn(warning)
    items = [Todo(name, name, _TITLES[name], check_command(change, name)) for name in DIMENSIONS]
    return Preflight(**pin(change), items=items, gaps=gaps)


def check_command(change: Change, dimension: Dimension) -> str:
    return change.command("check", "--dimension", dimension)
