"""Shows a page as Vale's rules expect it: as typed, with its line breaks and its front matter."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import asdict, replace

from docreview.engine.pattern_set import Range
from docreview.engine.patterns import compile_pattern
from docreview.markup.document import OPAQUE, Block, Document, Snippet
from docreview.markup.source import read_source

_SETTING = re.compile(r"(?m)^([\w-]+) *[:=] *(\S.*)$(?!\n +\S)")
_INLINE_ELEMENTS = {"a": "link-text", "strong": "strong", "b": "strong", "em": "emphasis", "i": "emphasis"}
_NOT_TEXT = re.compile(r"[\[{#>|]|(?:true|false|[-+\d.:TZ ]+)$")


class View(Document):
    @cached_property
    def plain(self) -> str:
        """A style may be about curly quotes or non-breaking spaces, so they stay."""
        return self.prose

    @cached_property
    def front_matter_keys(self) -> dict[int, str]:
        """By where in the prose their values start."""
        return {}

    def narrowed(self, blocks: list[Block]) -> "View":
        """The same text, of which patterns see only these blocks."""
        part = replace(self, blocks=blocks)
        for name in ("plain", "lower", "shape", "spaced", "vocabulary", "sentences"):
            setattr(part, name, getattr(self, name))
        return part


def raw_view(page: Document) -> View:
    return View(**asdict(read_source(page.path, page.source, "raw")))


def prose_view(page: Document, ignored: list[Range]) -> View:
    view = View(**asdict(page))
    view.sentences = page.sentences
    view.prose = _with_line_breaks(page)
    if page.front_matter:
        _add_front_matter(view, page.front_matter)
    if ignored:
        _hide(view, ignored)
    return view


def _with_line_breaks(page: Document) -> str:
    """Vale reads a break as a space only where it touches markup."""
    prose, pieces, done = page.prose, [], 0
    for at in page.offsets.line_breaks(page.source):
        if at >= done and prose.startswith(" ", at) and OPAQUE not in prose[at - 1 : at + 2]:
            pieces.append(prose[done:at])
            done = at + 1
    return "\n".join([*pieces, prose[done:]])


def _add_front_matter(view: View, front_matter: Snippet) -> None:
    """Each top-level string of one line becomes a label after the page's own prose."""
    view.offsets, view.blocks, view.sentences = view.offsets.copy(), [*view.blocks], [*view.sentences]
    pieces = [view.prose]
    for key, start, end in _strings(front_matter):
        bounds = view.offsets.length, view.offsets.length + end - start
        view.front_matter_keys[bounds[0]] = key
        view.blocks.append(Block("label", *bounds))
        view.sentences.append(bounds)
        view.offsets.add(end - start, start, end)
        view.offsets.add(1, end, end)
        pieces.append(f"{view.source[start:end]}\n")
    view.prose = "".join(pieces)


def _strings(front_matter: Snippet) -> Iterator[tuple[str, int, int]]:
    for setting in _SETTING.finditer(front_matter.text):
        start, value = front_matter.start + setting.start(2), setting[2].rstrip()
        quotes = int(value[0] in "\"'" and value.endswith(value[0]))
        if not _NOT_TEXT.match(value) and len(value) > 2 * quotes:
            yield setting[1], start + quotes, start + len(value) - quotes


def ignored_ranges(page: Document, ignores: list[str], skipped_scopes: list[str]) -> list[Range]:
    """Ranges of the source, in order and none overlapping."""
    kinds = {_INLINE_ELEMENTS.get(name) for name in skipped_scopes}
    ranges = [
        page.source_range(span.prose_start, span.prose_end) for span in page.spans if span.kind in kinds
    ]
    patterns = (compile_pattern(pattern, ignore_case=False) for pattern in ignores)
    ranges += [found.span() for pattern in patterns for found in pattern.finditer(page.source)]
    merged: list[Range] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        elif start < end:
            merged.append((start, end))
    return merged


def _hide(view: View, ignored: list[Range]) -> None:
    """Turn the prose that comes from these ranges of the source into opaque text."""
    characters, at = list(view.prose), 0
    for length, start, end in view.offsets.pieces(0, len(view.prose)):
        index = bisect_right(ignored, start, key=lambda bounds: bounds[1])
        while start < end and index < len(ignored) and ignored[index][0] < end:
            first, last = max(ignored[index][0] - start, 0), min(ignored[index][1], end) - start
            first, last = (first, last) if length == end - start else (0, length)
            characters[at + first : at + last] = OPAQUE * (last - first)
            index += 1
        at += length
    view.prose = "".join(characters)
    view.blocks = [b for b in view.blocks if view.prose[b.prose_start : b.prose_end].strip(f"{OPAQUE} \n")]
