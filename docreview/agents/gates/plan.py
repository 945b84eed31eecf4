"""No source edit before the conversation has a boundary plan."""

from __future__ import annotations

import os

from docreview.agents.events import Event, Verdict
from docreview.agents.paths import is_told, kind_of, written_by
from docreview.agents.project import Project, append_line, checksum
from docreview.agents.shell.command import UNKNOWN

# Each part's label, the words that also name it, and what it asks.
_PARTS = (
    (
        "Extend or refactor",
        r"extend\W+(?:(?:or|vs\.?)\W+)?refactor",
        "<does the present structure hold this, and why>",
    ),
    ("Cleaner alternative", r"(?:cleaner )?alternative", "<one other design>"),
    ("Choice", r"choice|decision", "<which one you take, and why>"),
    ("Smallest reviewable slice", r"(?:smallest )?(?:reviewable )?slice", "<what this change holds>"),
    ("Deferred", r"(?:what is )?deferred", "<what you leave for later>"),
)
_FILLER = r"<[^<>]*>|\b(?:todo|tbd|tba|fixme|placeholder|x+)\b|[\W\d_]"


def decide(event: Event, project: Project) -> Verdict | None:
    named = [path.replace(UNKNOWN, "_") for path in written_by(event) if _may_be_source(path, event.command)]
    paths = [path for path in map(project.relative, named) if path and _is_source(path, event, project)]
    if not paths:
        return None
    if not event.session:
        raise ValueError("the event names no conversation")
    plan = os.path.join(project.root, ".docreview", f"plan-{checksum(event.session)}.md")
    missing = _missing_parts(plan)
    if not missing:
        return None if project.take_note("plan", event.session) is None else Verdict("pass")
    paths = _not_exempt(paths, project)
    if not paths:
        return None
    from docreview.evidence.store import prepare_folder

    prepare_folder(project.root)
    append_line(project.note_path("plan", event.session), "denied")
    return Verdict("block", _denial(paths[0], plan, missing))


def _may_be_source(path: str, command: str) -> bool:
    """A path that only a variable supplies is most often a temporary file, unless it is edited in place."""
    is_in_place = any(form in command for form in ("sed -i", "perl -pi", "git apply", "patch -p"))
    return is_told(path) or is_in_place or (bool(os.path.splitext(path)[1]) and f"{UNKNOWN}/" not in path)


def _is_source(path: str, event: Event, project: Project) -> bool:
    kind = kind_of(path)
    # A data file that a command creates is most often its saved output.
    is_output = event.command and not os.path.exists(os.path.join(project.root, path))
    return kind in ("code", "test") or (kind == "data" and not is_output)


def _not_exempt(paths: list[str], project: Project) -> list[str]:
    from docreview.core.globs import matches

    exempt = project.settings().plan_exempt
    ignored = project.repo().ask("check-ignore", "--", *paths[:200]) if project.is_git else None
    return [path for path in paths if path not in (ignored or "").splitlines() and not matches(path, exempt)]


def _missing_parts(path: str) -> list[str]:
    import re

    from docreview.core.text import decode, straighten

    text = ""
    if os.path.isfile(path):
        with open(path, "rb") as file:
            text = straighten(decode(file.read()))
    names = "|".join(f"({pattern})" for _, pattern, _ in _PARTS)
    labels = list(re.finditer(rf"(?im)^[ \t#*_\d.)-]*+(?:the |one )?(?:{names})[ *_]*+(?:[:?—–-]|$)", text))
    ends = [label.start() for label in labels[1:]] + [len(text)]
    filled = {
        label.lastindex
        for label, end in zip(labels, ends, strict=False)
        if len(re.sub(_FILLER, "", text[label.end() : end], flags=re.IGNORECASE)) >= 4
    }
    return [part[0] for index, part in enumerate(_PARTS, 1) if index not in filled]


def _denial(source: str, plan: str, missing: list[str]) -> str:
    template = "\n".join(f"{label}: {question}" for label, _, question in _PARTS)
    state = f" The plan there has no answer for: {', '.join(missing)}." if os.path.exists(plan) else ""
    return (
        f"docreview (plan gate): this conversation needs a boundary plan before it edits {source}."
        f" Write these five lines to `{plan}` with your own answers, then repeat the edit."
        f"{state}\n\n{template}"
    )
