"""Writes rule files that could catch a gap, the most useful first."""

import json
import re
from collections.abc import Container, Iterator

from docreview.core.text import one_line, shorten
from docreview.gaps.classifier.lexicon import topics
from docreview.gaps.ledger import Gap
from docreview.gaps.records import Draft, Sample
from docreview.markup.document import ascii_tokens

_MESSAGE = "“{match}” is not how this project writes it."
_PAGES = ["*.md", "*.mdx", "*.markdown", "*.rst", "*.adoc"]
Value = str | bool | list["Value"] | dict[str, "Value"]


def free_id(draft: Draft, gap: Gap, taken: Container[str]) -> str:
    words = "-".join(ascii_tokens(draft.phrase.lower())[:5])[:50]
    has_pattern = draft.topic in topics() and topics()[draft.topic].pattern
    name = f"avoid-{words}" if words and not has_pattern else draft.topic
    return name if name and name not in taken else f"{name or 'gap'}-{gap.id[2:]}-{len(gap.samples)}"


def candidates(gap: Gap, samples: list[Sample], rule_id: str) -> Iterator[str]:
    """The text of each rule file to try."""
    for check in _checks([sample.draft for sample in samples]):
        options = check.pop("options")
        why = f"A reviewer caught this in {gap.ref} (gap {gap.id}): {shorten(one_line(gap.text), 200)}"
        head = {"id": rule_id, "dimension": gap.dimension, "severity": "warning", **check, "why": why}
        yield _toml({"": head, "options": options, "examples": _examples(samples)})


def _checks(drafts: list[Draft]) -> Iterator[dict[str, Value]]:
    topic = topics().get(drafts[0].topic)
    if topic and topic.pattern:
        options: Value = {"patterns": [topic.pattern], "ignore_case": False}
        yield {**_existence(topic.advice, options), "scope": topic.scope}
    if all(draft.phrase for draft in drafts):
        yield from _phrase_checks({draft.phrase: draft.replacement for draft in drafts})


def _phrase_checks(swaps: dict[str, str | None]) -> Iterator[dict[str, Value]]:
    phrases: list[Value] = list(swaps)
    replacements = [replacement for replacement in swaps.values() if replacement]
    # Markup differs between formats, so a replacement that has some is only advice.
    if len(replacements) == len(swaps) and not re.search(r"[`*_\[<]", "".join(replacements)):
        swap: dict[str, Value] = {
            _listed(phrase, new or ""): _listed(new or "", phrase) for phrase, new in swaps.items()
        }
        yield {
            "kind": "substitution",
            "message": _MESSAGE,
            "fix": "Write “{replacement}”.",
            "options": {"swap": swap},
        }
    fix = (
        "Write " + " or ".join(f"“{one}”" for one in replacements) + "."
        if replacements
        else "Cut it, or reword the sentence."
    )
    yield _existence(fix, {"words": phrases})
    yield _existence(fix, {"words": phrases, "ignore_case": False})
    # Prose rules don't see code or link targets.
    patterns: list[Value] = [rf"(?<![\w-]){re.escape(phrase)}(?![\w-])" for phrase in swaps]
    yield {
        **_existence(fix, {"patterns": patterns, "ignore_case": False}),
        "scope": "raw",
        "files": [*_PAGES],
    }


def _listed(words: str, counterpart: str) -> str:
    """Drop a capital that both sides owe only to the start of the sentence."""
    both_capitalized = all(re.fullmatch(r"[A-Z][^A-Z]*", text) for text in (words, counterpart))
    return words.lower() if both_capitalized else words


def _existence(fix: str, options: Value) -> dict[str, Value]:
    return {"kind": "existence", "message": _MESSAGE, "fix": fix, "options": options}


def _examples(samples: list[Sample]) -> dict[str, Value]:
    def example(text: str, path: str) -> Value:
        suffix = path.rpartition(".")[2].lower()
        return text if suffix in ("", "md") else {"text": text, "path": f"example.{suffix}"}

    shown = [
        (text, path) for one in samples for path, text in (one.files or {one.path_to_scan: one.text}).items()
    ]
    phrases = [sample.draft.phrase.lower() for sample in samples]
    return {
        "match": [
            example(text, path) for text, path in shown if any(p in one_line(text).lower() for p in phrases)
        ],
        "no_match": [example(sample.fixed, sample.path_to_scan) for sample in samples if sample.fixed],
    }


def _toml(tables: dict[str, Value]) -> str:
    parts = []
    for name, table in tables.items():
        assert isinstance(table, dict)
        lines = [f"[{name}]"] if name else []
        parts.append("\n".join([*lines, *(f"{key} = {_value(value)}" for key, value in table.items())]))
    return "\n\n".join(parts) + "\n"


def _value(value: Value) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_value(key)} = {_value(inner)}" for key, inner in value.items()) + " }"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    # JSON's strings and booleans are TOML's too, but for one control character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
