"""A navigation that writers keep by hand."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from docreview.core.errors import UnreadableError
from docreview.core.limits import check_nesting
from docreview.core.text import Lines
from docreview.sites.outcomes import Found, Outcome


class Entry(Struct):
    """`target` stands at `start` in the file `path`."""

    path: str
    start: int
    target: str
    outcome: Outcome


class Navigation(ABC):
    # Where a writer adds a page, in words.
    place: str

    @abstractmethod
    def list_entries(self) -> Iterator[Entry]: ...

    @abstractmethod
    def needs_entry(self, path: str) -> bool:
        """False for a page that is meant to stay out, or that gets its entry by itself."""

    @cached_property
    def entries(self) -> list[Entry]:
        return list(self.list_entries())

    @cached_property
    def pages(self) -> set[str]:
        return {entry.outcome.path for entry in self.entries if isinstance(entry.outcome, Found)}


def yaml_values(text: str, key: str) -> Iterator[tuple[int, str]]:
    """Each string at any depth under a top-level key, with its offset. Raises UnreadableError."""
    import yaml

    lines = Lines(text)
    # For each open collection: whether a key comes next, or None in a sequence.
    expects_key: list[bool | None] = []
    top_key = ""
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            if isinstance(event, yaml.CollectionEndEvent):
                expects_key.pop()
            elif isinstance(event, yaml.NodeEvent):
                is_key = bool(expects_key and expects_key[-1])
                if expects_key and expects_key[-1] is not None:
                    expects_key[-1] = not is_key
                if isinstance(event, yaml.CollectionStartEvent):
                    expects_key.append(True if isinstance(event, yaml.MappingStartEvent) else None)
                    check_nesting(len(expects_key))
                elif isinstance(event, yaml.ScalarEvent) and is_key and len(expects_key) == 1:
                    top_key = event.value
                elif isinstance(event, yaml.ScalarEvent) and top_key == key and not (is_key or event.tag):
                    assert event.start_mark
                    start = lines.offset(event.start_mark.line + 1, event.start_mark.column + 1)
                    yield start + (event.style in ("'", '"')), event.value
    except yaml.YAMLError:
        raise UnreadableError(f"the file with the site's `{key}` is not valid YAML") from None
