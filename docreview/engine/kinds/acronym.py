"""Flags the first use of an acronym that its page never spells out."""

import re
from collections.abc import Iterator

from docreview.engine.check import Check, Hit, prose_hit
from docreview.engine.matching import is_mentioned, sides, stands_alone
from docreview.engine.suggestions import spans_over
from docreview.english.acronyms import may_be_an_acronym, spelled_out
from docreview.markup.document import Document, ascii_tokens
from docreview.markup.site import Site
from docreview.sites.files import text_of

_A_FOR_A_CAPITAL = bytes(65 if 65 <= byte <= 90 else 32 for byte in range(256))
_SHORTEST, _LONGEST = 3, 5
# Beside other capitals, a name or a number, it is a name or shouting: "RTK Query", "PEP 8", "Netflix, HBO".
_NAME_BEFORE = r"(?:[A-Z]{2}\W{0,2}|[\w,] [A-Z]\w+(?:,|,? and|,? or)? |[$%<{\[.@#=_])$"
_NAME_AFTER = r"[ :]?[A-Z\d#]|[-/=_]|::|(?:,|,? and|,? or) [A-Z][a-z]"
_GLOSSES = ("(", " (", " stands for", ", which stands for", " means", " is short", ", short for", ", or ")
_DEFINITIONS = (":", " -", " –", " —", " is a", " is the")


class Kind(Check, kw_only=True):
    # Acronyms that the team's readers know, besides those in scans/clarity/known-capitals.txt.
    known: list[str] = []

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        firsts: dict[str, int] = {}
        explained = set(self.known)
        for start, end in _capitals(document.plain):
            acronym = document.plain[start:end]
            if acronym not in explained and may_be_an_acronym(acronym):
                if _explains(document, start, end):
                    explained.add(acronym)
                elif acronym not in firsts and _is_ordinary_use(document, start, end):
                    firsts[acronym] = start
        if firsts.keys() - explained:
            explained |= _names_and_code(document.source) | spelled_out(document.tokens)
            explained |= site.shared(_product_names)
        for acronym, start in firsts.items():
            if acronym not in explained:
                hit = prose_hit(document, start, start + len(acronym))
                hit.context = acronym
                yield hit


def _capitals(text: str) -> Iterator[tuple[int, int]]:
    """Words in capitals, less a plural's "s"."""
    # Searching a translated copy is ten times as quick as a regular expression.
    shape = text.encode("ascii", "replace").translate(_A_FOR_A_CAPITAL) + b" "
    end = 0
    while (start := shape.find(b"A" * _SHORTEST, end)) >= 0:
        end = shape.find(b" ", start)
        if end - start <= _LONGEST and stands_alone(text, start, end + text.startswith("s", end)):
            yield start, end


def _explains(document: Document, start: int, end: int) -> bool:
    left, right = sides(document, start, end)
    return (
        left.endswith(("(", ", or "))
        or right.removeprefix("s").startswith(_GLOSSES)
        or (not left and (right.startswith(_DEFINITIONS) or document.block_at(start).kind == "label"))
        or (left.count(" ") == 1 and right.startswith(": "))
        or is_mentioned(document, start, end)
        # A link leads to the meaning, and emphasis marks a name or a literal.
        or any(
            span.kind == "link-text" or (span.prose_start, span.prose_end) == (start, end)
            for span in spans_over(document, start, end)
        )
    )


def _is_ordinary_use(document: Document, start: int, end: int) -> bool:
    left, right = sides(document, start, end)
    if document.block_at(start).kind == "heading" or not (left + right).strip(" ."):
        return False
    return not re.search(_NAME_BEFORE, left[-40:]) and not re.match(_NAME_AFTER, right)


def _names_and_code(source: str) -> set[str]:
    """A name shows in lower case too, in a command or a URL. So does a word in capitals for stress."""
    words = {word.upper() for word in set(ascii_tokens(source)) if not word[:2].isupper()}
    # Code font, and the markup for abbreviations in MkDocs and HTML.
    return words.union(re.findall(r"[`\[>]([A-Z]+)(?:`|\]:|</abbr)", source))


def _product_names(site: Site) -> set[str]:
    """The title of the README names the product, which its own pages needn't spell out."""
    title = re.search(r"(?m)^# .*", text_of(site.tree, "README.md"))
    return set(ascii_tokens(title[0])) if title else set()
