"""What a rule kind is made of."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec import Struct

from docreview.core.text import one_line, straighten
from docreview.markup.document import Document
from docreview.markup.site import Comparison, Site

_CONTEXT_REACH = 400


class Hit(Struct, gc=False):
    """A range of the source. `values` fill the `{names}` in the rule's message and fix."""

    start: int
    end: int
    suggestion: str | None = None
    values: dict[str, str] = {}
    # The words that tell this hit from others wherever it moves. Empty means the matched text.
    context: str = ""


class Undecided(Struct):
    """Something that the rule can't tell. It is reported as not checked."""

    reason: str
    start: int | None = None


class Check(Struct, forbid_unknown_fields=True, kw_only=True, dict=True):
    """A rule kind. Its fields are the rule's options; check them in `__post_init__`."""

    # False for a kind whose `change` takes the place of `page` when a change is reviewed.
    checks_pages_of_a_change: ClassVar[bool] = True

    def page(self, document: Document, site: Site) -> Iterable[Hit | Undecided]:
        """Check one page. In a change, only hits in new text count."""
        return ()

    def change(self, comparison: Comparison) -> Iterable[tuple[str, Hit | Undecided]]:
        """Check a whole change. Each hit comes with its path in the head, and always counts."""
        return ()

    def engine(self) -> str | None:
        """A model or parser that decides the hits, for the artifact to name."""
        return None


def prose_hit(document: Document, start: int, end: int, suggestion: str | None = None, **values: str) -> Hit:
    """A hit on a range of the prose. The suggestion is dropped if applying it would remove markup."""
    source_start, source_end = document.source_range(start, end)
    text = document.plain[start:end]
    if suggestion is not None and straighten(document.source[source_start:source_end]) != text:
        suggestion = None
    first, last = document.sentence_at(start)
    before = document.plain[max(first, start - _CONTEXT_REACH) : start]
    after = document.plain[start : min(max(last, end), start + _CONTEXT_REACH)]
    values.setdefault("match", text)
    return Hit(source_start, source_end, suggestion, values, one_line(f"{before}\0{after}"))
