"""Walks the events of a YAML file. No alias is ever expanded."""

import re
from typing import Any

import yaml

from docreview.core.errors import UnreadableError
from docreview.core.limits import MAX_FILE_BYTES, check_nesting
from docreview.markup.document import Document, Snippet
from docreview.markup.openapi.fields import is_prose
from docreview.markup.scalars import ITEM, Scalar

_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_PROPERTIES = re.compile(r"(?:[&!]\S*+(?:\s++#.*+)*+\s*+)*+")
_BLOCK_HEADER = re.compile(r"[^\n\x85\u2028\u2029]*+\n?")
_DIRECTIVE = re.compile(r"#(?<!\S#)([ \t]*+docreview.*)", re.IGNORECASE)


def yaml_prose(document: Document) -> list[Scalar] | None:
    """Also records the comments that address docreview. None if the file is no description."""
    source = document.source
    # libyaml is many times as fast, but it refuses escaped surrogate pairs.
    loader = yaml.CSafeLoader if yaml.__with_libyaml__ and not _SURROGATE.search(source) else yaml.SafeLoader
    walk = _Walk()
    try:
        walk.run(loader(source))
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        reason = f"{error.problem}, on line {mark.line + 1}" if mark else str(error).partition("\n")[0]  # type: ignore[union-attr]
        raise UnreadableError(f"not valid YAML: {reason}") from None
    if not walk.has_version:
        return None
    document.comments += [Snippet(found[1], *found.span()) for found in _DIRECTIVE.finditer(source)]
    return [_scalar(source, walk.prose[start]) for start in sorted(walk.prose)]


class _Walk:
    def __init__(self) -> None:
        self.has_version = False
        self.prose: dict[int, Any] = {}
        # For each anchor: its first event, and the number of values in it.
        self._anchors: dict[str, tuple[Any, int]] = {}

    def run(self, parser: Any) -> None:
        keys: list[str] = []
        # Each open collection: its first event, the count of values before it, and whether it is a key.
        opened: list[tuple[Any, int, bool]] = []
        in_mapping = is_key = False
        count = 0
        for event in iter(parser.get_event, None):
            kind = type(event)
            if kind is yaml.ScalarEvent or kind is yaml.AliasEvent:
                if kind is yaml.AliasEvent:
                    event, size = self._anchors.get(event.anchor, (None, 0))
                    count = _checked(count + size)
                elif event.anchor:
                    self._anchors[event.anchor] = event, 1
                count += 1
                if type(event) is yaml.ScalarEvent and event.start_mark:
                    if is_key:
                        keys[-1] = event.value
                    elif is_prose(keys):
                        self.prose[event.start_mark.index] = event
                    elif len(keys) == 1 and keys[0] in ("openapi", "swagger"):
                        self.has_version = True
                is_key = in_mapping and not is_key
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                opened.append((event, count, is_key))
                keys.append(ITEM)
                check_nesting(len(keys))
                in_mapping = is_key = kind is yaml.MappingStartEvent
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                first, count_before, was_key = opened.pop()
                keys.pop()
                if first.anchor:
                    self._anchors[first.anchor] = first, count - count_before
                in_mapping = bool(opened) and type(opened[-1][0]) is yaml.MappingStartEvent
                is_key = in_mapping and not was_key


def _checked(count: int) -> int:
    # No file within the size limit could spell out more values than this.
    if count > MAX_FILE_BYTES:
        raise UnreadableError(f"its YAML aliases expand past the limit of {MAX_FILE_BYTES:,} values")
    return count


def _scalar(source: str, event: Any) -> Scalar:
    start, end = event.start_mark.index, event.end_mark.index
    if (event.anchor or event.tag) and (properties := _PROPERTIES.match(source, start, end)):
        start = properties.end()
    if event.style in ("'", '"'):
        return Scalar(event.value, start + 1, end - 1, event.style)
    if event.style and (header := _BLOCK_HEADER.match(source, start, end)):
        start = header.end()
    return Scalar(event.value, start, end, "")
