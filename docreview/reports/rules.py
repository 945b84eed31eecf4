"""Rules, described for people."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from docreview.core.findings import Dimension, Severity
from docreview.core.text import one_line, shorten
from docreview.engine.rule import Example, Rule
from docreview.engine.ruleset import ActiveRule
from docreview.reports.style import Paint


class RuleView(Struct, kw_only=True):
    id: str
    dimension: Dimension
    severity: Severity
    # Its severity under this project's settings, or "off".
    level: str
    default: str
    origin: str
    kind: str
    message: str
    fix: str
    why: str
    options: dict[str, Any]
    match: list[str]
    no_match: list[str]

    def option_texts(self) -> list[str]:
        """A word list is shown by its size."""
        return [
            f"{name} ({len(value)})"
            if value and isinstance(value, list | dict)
            else f"{name} = {json.dumps(value)}"
            for name, value in self.options.items()
        ]


def view_of(rule: Rule, active: ActiveRule | None) -> RuleView:
    definition = rule.definition
    check = active.check if active else rule.build()
    return RuleView(
        id=rule.id,
        dimension=definition.dimension,
        severity=definition.severity,
        level=active.severity if active else "off",
        default=definition.default,
        origin=rule.origin,
        kind=definition.kind,
        message=definition.message,
        fix=definition.fix,
        why=definition.why,
        options=msgspec.to_builtins(check),
        match=_texts(definition.examples.match),
        no_match=_texts(definition.examples.no_match),
    )


def rule_lines(view: RuleView, paint: Paint) -> Iterator[str]:
    yield f"{paint(view.id, 'bold')}  {view.dimension} · {view.level} · {view.origin} {paint(view.kind)} rule"
    yield from (paint(text) for text in (view.why, f"Message: {view.message}", f"Fix: {view.fix}") if text)
    if view.options:
        yield paint(f"Options: {', '.join(view.option_texts())}")
    for title, examples in (("Flags:", view.match), ("Passes:", view.no_match)):
        if examples:
            yield paint(title, "bold")
            yield from (f"  │ {paint(shorten(one_line(example), 100))}" for example in examples)


def rule_reference(views: list[RuleView]) -> str:
    from docreview.reports.templating import render

    return render("rule-reference.md.j2", rules=views)


def _texts(examples: list[str | Example]) -> list[str]:
    """Those that make sense without other files, the shortest first."""
    whole = [Example(text=one) if isinstance(one, str) else one for one in examples]
    return sorted((one.text for one in whole if not (one.files or one.before or one.config)), key=len)
