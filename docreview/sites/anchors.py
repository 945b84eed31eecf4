"""The places in a page that a link can name."""

import re

from msgspec import Struct

from docreview.markup.document import OPAQUE, Document
from docreview.sites import slugs
from docreview.sites.outcomes import BUILT_ANCHOR, SITE_URL, Found, Missing

# What the build replaces in a title: a variable, an emoji code or a formula.
_VARIABLE = rf"{OPAQUE}|:[\w+-]+:|\{{[^{{}}]*\}}"
# Markup in a heading that generators treat in different ways: tags, entities, dashes, references.
_UNSETTLED = r"<[a-zA-Z/!]|\{[{%\w]|&#?\w+;|\w--|--\s|\]\[|\[\^"
# Footnotes, tabs, code lines and captions get their anchors from the renderer.
_RENDERED = r"(?:fn(?:ref)?\d*[:-]|footnote|_footnote|__|id\d+$|L\d+|index-\d|term-|cmdoption-|envvar-)"


class Anchors(Struct):
    names: set[str] = set()
    # The `letters` of titles whose slug isn't known for certain.
    guesses: set[str] = set()
    # The same, for the longest plain part of each title that has a variable in it.
    fragments: set[str] = set()
    # How the anchors start that the build adds. The empty string stands for any anchor.
    generated: set[str] = set()
    ignores_case: bool = False

    @classmethod
    def written_in(cls, document: Document) -> "Anchors":
        """The anchors that don't depend on the generator."""
        anchors = cls(explicit_ids(document), generated={""} if document.problems else set())
        # The all-contributors bot writes links that lead nowhere, only to carry a tooltip.
        credits = document.source.partition("ALL-CONTRIBUTORS-LIST:START")[2].partition("-LIST:END")[0]
        anchors.names.update(re.findall(r'(?:href="|\]\()#([^\s")]+)', credits))
        # An id can have a variable in it, as `[#setup-{platform}]` has.
        anchors.generated.update(name.partition("{")[0] for name in anchors.names if "{" in name)
        for heading in document.headings:
            if heading.explicit_id:
                continue
            if len(parts := re.split(_VARIABLE, heading.title)) > 1:
                anchors.fragments.add(max(map(slugs.letters, parts), key=len))
            elif re.search(_UNSETTLED, document.source[heading.start : heading.end]):
                anchors.guesses.add(slugs.letters(heading.title))
        return anchors

    def add(self, other: "Anchors") -> None:
        self.names |= other.names
        self.guesses |= other.guesses
        self.fragments |= other.fragments
        self.generated |= other.generated
        self.ignores_case |= other.ignores_case

    def guess_from(self, document: Document) -> None:
        self.guesses.update(map(slugs.letters, titles(document)))

    def find(self, page: str, anchor: str) -> Found | Missing:
        if (
            anchor in self.names
            or anchor.lower() == "top"
            or (self.ignores_case and anchor.lower() in self.names)
        ):
            return Found(page, anchor)
        letters = slugs.letters(anchor)
        if not self.guesses.isdisjoint((letters, slugs.letters(re.sub(r"[-_]\d+$", "", anchor)))):
            return Found(page, anchor, SITE_URL)
        in_doubt = self.may_generate(anchor) or any(fragment in letters for fragment in self.fragments)
        return Missing("anchor", anchor, page, BUILT_ANCHOR if in_doubt else "")

    def may_generate(self, anchor: str) -> bool:
        return anchor.startswith(tuple(self.generated)) or re.match(_RENDERED, anchor) is not None


def explicit_ids(document: Document) -> set[str]:
    of_headings = {heading.explicit_id for heading in document.headings if heading.explicit_id}
    return of_headings.union(anchor.text for anchor in document.anchors)


def titles(document: Document) -> list[str]:
    """The titles that get a slug."""
    return [heading.title for heading in document.headings if not heading.explicit_id]


def outside_code(document: Document) -> str:
    """The source without its code blocks and inline code."""
    pieces = []
    at = 0
    ranges = [(block.start, block.end) for block in document.code_blocks]
    for start, end in sorted(ranges + [(code.start, code.end) for code in document.inline_code]):
        pieces.append(document.source[at:start])
        at = max(at, end)
    return " ".join([*pieces, document.source[at:]])
