"""What starts with two dots: targets, footnotes, substitutions, directives and comments."""

import re
from typing import TYPE_CHECKING

from docreview.core.text import one_line
from docreview.markup.document import BlockKind, Link, Snippet
from docreview.markup.rst.directives import Directive
from docreview.markup.rst.lines import BLANK

if TYPE_CHECKING:
    from docreview.markup.rst.blocks import Blocks

_CONSTRUCT = re.compile(
    r"""(?:\|[^|]++\|\s+)?(?P<directive>[^\W_]++(?:[-_.:+][^\W_]++)*+)\ ?::(?:\s+|$)
    |(?P<note>\[(?:\*|\#|\#?[\w.-]++)\])(?:\s+|$)
    |_(?:`(?P<quoted>[^`]++)`|(?P<label>(?:\\.|[^:\\]|:(?=\S))++)):(?:\s+|$)""",
    re.VERBOSE,
)


def read_explicit(blocks: "Blocks", marker: re.Match[str], line: int, stop: int, kind: BlockKind) -> int:
    lines, document = blocks.lines, blocks.builder.document
    start, end = lines.span(line, stop)
    found = _CONSTRUCT.match(lines.source, marker.end(), lines.ends[line])
    if marker[0].startswith("__"):
        _external_target(blocks, marker.end(), end)
    elif found is None:
        if lines.text(line) == ".." and stop > line + 1 and lines.indents[line + 1] == BLANK:
            # An empty comment only separates: the indented text after it is a quotation.
            return line + 1
        document.comments.append(Snippet(lines.source[marker.end() : end], start, end))
    elif found["directive"]:
        Directive(blocks, found, line, stop).read(kind)
    elif found["note"]:
        lines.drop_marker(line, found.end(), stop)
        blocks.body(line, stop, kind)
    elif (found.end() < end and lines.indents[line + 1 : line + 2] != [BLANK]) or found.end() < lines.ends[
        line
    ]:
        _external_target(blocks, found.end(), lines.ends[lines.next_blank(line, stop) - 1])
    else:
        group = "quoted" if found["quoted"] else "label"
        document.anchors.append(Snippet(one_line(found[group]).replace("\\", ""), *found.span(group)))
        return line + 1
    return stop


def _external_target(blocks: "Blocks", start: int, end: int) -> None:
    written = blocks.lines.source[start:end].lstrip()
    # A trailing underscore names another target of the page.
    if written and not written.endswith("_"):
        blocks.builder.document.links.append(Link("link", "".join(written.split()), end - len(written), end))
