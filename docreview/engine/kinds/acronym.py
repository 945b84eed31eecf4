"""Flags the first use of an acronym that its page never spells out."""

import re
from collections.abc import Iterator

from docreview.engine.check import Check, Hit, prose_hit
from docreview.engine.matching import is_mentioned, sides, stands_alone
from docreview.engine.suggestions import spans_over
from docreview.english.modals import is_verb
from docreview.english.words import word_list
from docreview.markup.document import Document, ascii_tokens
from docreview.markup.site import Site

_SHAPE = bytes(65 if 65 <= byte <= 90 else 32 for byte in range(256))
_CAPITALS = re.compile(r"[A-Z]{3,5}(?=s?\b)")
# Next to other capitals, a name or a number, it is part of a name or of shouting: "RTK Query", "PEP 8".
_NAME_BEFORE = r"(?:[A-Z]{2}\W{0,2}|\w [A-Z]\w+ |[$%<{\[.@#=_])$"
_NAME_AFTER = r" ?[A-Z\d#]|[-/=_]"
_GLOSSES = (" (", " stands for", ", which stands for", " means", " is short", ", short for", ", or ")
_MINOR_WORDS = r"(?:(?:of|and|for|the|to|a|as|in|on)[ -])*"


class Kind(Check, kw_only=True):
    # Acronyms that the team's readers know, besides those in scans/clarity/known-capitals.txt.
    known: list[str] = []

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        unknown = {
            acronym: places for acronym, places in _uses(document).items() if not self._is_known(acronym)
        }
        if not unknown:
            return
        # A name shows in lower case too, in a command or a URL. So does a word in capitals for stress.
        words = {word.lower() for word in set(ascii_tokens(document.source)) if not word[:2].isupper()}
        for acronym, places in unknown.items():
            uses = (start for start in places if _is_ordinary_use(document, start, start + len(acronym)))
            start = None if acronym.lower() in words else next(uses, None)
            if start is not None and not _is_explained(document, acronym, places):
                hit = prose_hit(document, start, start + len(acronym))
                hit.context = acronym
                yield hit

    def _is_known(self, acronym: str) -> bool:
        return (
            acronym in self.known
            or acronym in word_list("clarity/known-capitals.txt")
            or is_verb(acronym.lower())
            or len(set(acronym)) == 1
            or not acronym.strip("IVX")
        )


def _uses(document: Document) -> dict[str, list[int]]:
    text = document.plain
    # Finding three capitals in a translated copy is ten times as quick as a regular expression.
    shape = text.encode("ascii", "replace").translate(_SHAPE) + b" "
    uses: dict[str, list[int]] = {}
    start = shape.find(b"AAA")
    while start >= 0:
        found = _CAPITALS.match(text, start)
        if found and stands_alone(text, start, found.end() + text.startswith("s", found.end())):
            uses.setdefault(found[0], []).append(start)
        start = shape.find(b"AAA", shape.find(b" ", start))
    return uses


def _is_explained(document: Document, acronym: str, places: list[int]) -> bool:
    """Whether the page defines it, links it or shows it to be code."""
    for start in places:
        end = start + len(acronym)
        left, right = sides(document, start, end)
        is_linked = any(span.kind == "link-text" for span in spans_over(document, start, end))
        is_entry = not left and right.startswith((":", " -", " –", " —", " is a", " is the"))
        is_glossed = right.removeprefix("s").startswith(_GLOSSES) or left.endswith("(")
        is_quoted = is_mentioned(document, start, end)
        if is_linked or is_entry or is_glossed or is_quoted or _is_term(document, start):
            return True
    return _is_marked_up(document, acronym) or _is_spelled_out(document, acronym)


def _is_term(document: Document, start: int) -> bool:
    block = document.block_at(start)
    return block.kind == "label" and block.prose_start == start


def _is_marked_up(document: Document, acronym: str) -> bool:
    """As code, or as an abbreviation in MkDocs or HTML."""
    return any(mark in document.source for mark in (f"`{acronym}`", f"*[{acronym}]:", f">{acronym}</abbr"))


def _is_spelled_out(document: Document, acronym: str) -> bool:
    initials = rf"[a-z]+[ -]{_MINOR_WORDS}".join(acronym.lower())
    return re.search(rf"\b{initials}", document.lower) is not None


def _is_ordinary_use(document: Document, start: int, end: int) -> bool:
    left, right = sides(document, start, end)
    is_running_text = document.block_at(start).kind != "heading" and (left + right).strip(" .")
    return (
        bool(is_running_text) and not re.search(_NAME_BEFORE, left[-40:]) and not re.match(_NAME_AFTER, right)
    )
