"""YAML, read as events, so no tag is constructed and no alias is expanded."""

import re

import yaml

from docreview.core.limits import check_nesting
from docreview.engine.samples.fault import Fault


def fault(text: str) -> Fault | None:
    # Front matter has its page after it, unless that is a second YAML document.
    if page := re.match(r"(?s)(---\n.*?\n)---\n(?!\s*(?:#[^\n]*\n\s*)*+(?:[\w.-]+:|- ))", text):
        text = page[1]
    # An excerpt can start deep inside a mapping and come out of it.
    return None if text.lstrip("\n").startswith(" ") else _parse(text)


def _parse(text: str) -> Fault | None:
    depth = 0
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            if isinstance(event, yaml.CollectionStartEvent):
                depth += 1
                check_nesting(depth)
            elif isinstance(event, yaml.CollectionEndEvent):
                depth -= 1
    except yaml.MarkedYAMLError as error:
        if "nesting" in (error.problem or ""):
            raise RecursionError from None
        # Something that is never closed is at fault where it opens.
        is_unclosed = (
            error.context_mark
            and "scanning a" in (error.context or "")
            and "plain" not in (error.context or "")
        )
        mark = error.context_mark if is_unclosed else error.problem_mark
        return Fault(mark.line + 1 if mark else 1, error.problem or "not valid")
    except yaml.YAMLError:
        return Fault(1, "it has a control character")
    return None
