"""Figures from the log of decisions, and the labels that people give to blocks."""

import random
from collections import Counter

from msgspec import Struct

from docreview.agents import log
from docreview.agents.events import GATES
from docreview.agents.project import Project
from docreview.agents.stats.shares import Share, share
from docreview.core.errors import DocreviewError

# What the gate's next decision in a conversation says of the agent. The claims gate logs its own reading.
_REACTIONS = {
    ("pr", "pass"): "ran a check",
    ("pr", "bypass"): "bypassed",
    ("plan", "pass"): "wrote the plan",
    ("pr", "block"): "tried again",
    ("plan", "block"): "tried again",
}


class GateFigures(Struct):
    blocks: int
    blocks_per_turn: float | None
    passes: int
    advisories: int
    bypasses: int
    fail_opens: int
    next_actions: dict[str, int]
    precision: Share


class Summary(Struct, kw_only=True):
    schema: int = 1
    turns: int
    total: GateFigures
    gates: dict[str, GateFigures]
    bypass_reasons: list[str]


def summarize(project: Project, since: str = "") -> Summary:
    entries = _entries(project, since)
    labels = _labels(project)
    turns = sum(entry["phase"] == "stop" and not entry.get("retry") for entry in entries)
    by_gate = {gate: [entry for entry in entries if gate in entry["gate"].split(",")] for gate in GATES}
    return Summary(
        turns=turns,
        total=_figures(entries, turns, labels),
        gates={gate: _figures(own, turns, labels) for gate, own in by_gate.items() if own},
        bypass_reasons=[entry["reason"] for entry in entries if entry["decision"] == "bypass"],
    )


def draw_sample(project: Project, size: int, since: str = "") -> list[log.Entry]:
    labels = _labels(project)
    unlabelled = [
        entry
        for entry in _entries(project, since)
        if entry["decision"] == "block" and entry["id"] not in labels
    ]
    return random.sample(unlabelled, min(size, len(unlabelled)))


def label(project: Project, block: str, *, is_right: bool) -> None:
    if not any(entry["id"] == block and entry["decision"] == "block" for entry in _entries(project)):
        raise DocreviewError(f"no block has the id `{block}`; `docreview stats --sample 20` lists some")
    log.append(project, log.LABELS, {"id": block, "label": "right" if is_right else "wrong"})


def _entries(project: Project, since: str = "") -> list[log.Entry]:
    return [entry for entry in log.read(project, log.DECISIONS) if entry["at"] >= since]


def _labels(project: Project) -> dict[str, bool]:
    """A block's latest label holds."""
    return {entry["id"]: entry["label"] == "right" for entry in log.read(project, log.LABELS)}


def _figures(entries: list[log.Entry], turns: int, labels: dict[str, bool]) -> GateFigures:
    counts = Counter(entry["decision"] for entry in entries)
    return GateFigures(
        blocks=counts["block"],
        blocks_per_turn=round(counts["block"] / turns, 3) if turns else None,
        passes=counts["pass"],
        advisories=counts["advise"],
        bypasses=counts["bypass"],
        fail_opens=counts["fail-open"],
        next_actions=dict(_next_actions(entries).most_common()),
        precision=share([labels[entry["id"]] for entry in entries if entry["id"] in labels]),
    )


def _next_actions(entries: list[log.Entry]) -> Counter[str]:
    actions: Counter[str] = Counter()
    following: dict[tuple[str, str, str], str | None] = {}
    for entry in reversed(entries):
        key = (entry["session"], entry["gate"], entry["phase"])
        if entry["decision"] == "block":
            actions[following.get(key) or "nothing recorded"] += 1
        following[key] = entry.get("reaction") or _REACTIONS.get((entry["gate"], entry["decision"]))
    return actions
