"""What the baseline keeps of a finding: a key, and the words around it."""

import re
from bisect import bisect_right
from functools import lru_cache

from docreview.core.digests import digest
from docreview.core.errors import UnreadableError
from docreview.core.findings import Finding
from docreview.core.text import Lines, one_line, printable, straighten
from docreview.engine.ruleset import RuleSet
from docreview.markup.document import OPAQUE, Document
from docreview.markup.site import Site
from docreview.markup.source import SOURCE_SCOPES
from docreview.ratchet.entries import CLOSE, OPEN, Entry
from docreview.ratchet.outline import Outline

# In characters.
_REACH = 80
_LONG_MATCH = 60
_RESERVED = str.maketrans({"|": "¦", OPEN: '"', CLOSE: '"', OPAQUE: "…"})


class Excerpts:
    """Reads files only when asked: a page whose findings all match their keys is never parsed again."""

    def __init__(self, site: Site, rules: RuleSet) -> None:
        self._site = site
        definitions = (rule.definition for rule in rules.anywhere)
        self.source_rules = {rule.id for rule in definitions if rule.scope in SOURCE_SCOPES}
        self._lines = lru_cache(maxsize=1)(lambda path: Lines(site.tree.text(path)))
        self._outline = lru_cache(maxsize=1)(lambda path: Outline(self._lines(path)))
        self._sentence_places = lru_cache(maxsize=1)(self._place_sentences)

    def entry(self, finding: Finding) -> Entry:
        """The entry without its excerpt. Code repeats itself, so its key also says where it stands."""
        key = finding.fingerprint
        if finding.rule in self.source_rules:
            key = digest(key, self._outline(finding.path).anchor(finding.line), size=6)
        return Entry(finding.path, finding.rule, key)

    def excerpt(self, finding: Finding) -> str:
        if finding.rule in self.source_rules:
            before, match, after = self._in_lines(finding)
            return _marked(f"{self._outline(finding.path).anchor(finding.line)} {before}", match, after)
        before, match, after = self._in_sentence(finding) or self._in_lines(finding)
        # A match as long as a sentence has no other words to be known by.
        return _head(match, 2 * _REACH) if len(match) > _LONG_MATCH else _marked(before, match, after)

    def has_file(self, path: str) -> bool:
        return self._site.tree.is_file(path)

    def sentences(self, path: str) -> list[str]:
        page = self._page(path)
        return [page.plain[start:end] for start, end in page.sentences] if page else []

    def _in_lines(self, finding: Finding) -> tuple[str, str, str]:
        lines = self._lines(finding.path)
        start, end = finding.col - 1, finding.end_col - 1
        before = lines.text(finding.line)[max(start - 2 * _REACH, 0) : start]
        return before, one_line(finding.match), lines.text(finding.end_line)[end : end + 2 * _REACH]

    def _in_sentence(self, finding: Finding) -> tuple[str, str, str] | None:
        """The sentence without markup or line breaks, if the finding is in one."""
        page = self._page(finding.path)
        if page is None:
            return None
        start = page.lines.offset(finding.line, finding.col)
        places = self._sentence_places(finding.path)
        index = bisect_right(places, start, key=lambda place: place[0]) - 1
        if index < 0 or start >= places[index][1]:
            return None
        first, last = page.sentences[places[index][2]]
        offsets = range(first, last)
        begin = first + bisect_right(offsets, start - 1, key=page.offsets.start)
        end = first + bisect_right(offsets, start + len(finding.match) - 1, key=page.offsets.start)
        if begin == end:
            return None
        left, right = max(first, begin - 2 * _REACH), min(last, end + 2 * _REACH)
        return page.plain[left:begin], page.plain[begin:end], page.plain[end:right]

    def _place_sentences(self, path: str) -> list[tuple[int, int, int]]:
        """Each sentence's range in the source, and its number."""
        page = self._site.document(path)
        return sorted((*page.source_range(*bounds), index) for index, bounds in enumerate(page.sentences))

    def _page(self, path: str) -> Document | None:
        try:
            return self._site.document(path)
        except UnreadableError:
            return None


def _marked(before: str, match: str, after: str) -> str:
    return f"{_head(before[::-1])[::-1]}{OPEN}{_head(match)}{CLOSE}{_head(after)}".strip()


def _head(text: str, width: int = _REACH) -> str:
    """The whole words that fit, made safe for a line of the baseline."""
    text = printable(re.sub(r"\s+", " ", straighten(text))).translate(_RESERVED)
    return text if len(text) <= width else text[: width + 1].rpartition(" ")[0] or text[:width]
