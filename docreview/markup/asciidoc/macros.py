"""Macros: `name:target[attributes]` in a line, and `name::target[attributes]` as a block."""

import re
from typing import TYPE_CHECKING

from docreview.core.text import one_line
from docreview.markup.asciidoc.attributes import Attributes
from docreview.markup.inline import is_phrase

if TYPE_CHECKING:
    from docreview.markup.asciidoc.inline import Inline

Range = tuple[int, int]

_NAMED_ATTRIBUTE = re.compile(r'(?:^|,)\s*+[\w-]++=|^"[^"]*+"\s*+,')
_HIDDEN = frozenset("indexterm toc video audio".split())
# The labels of an interface are here too: a writer can't reword them.
_CODE = frozenset("kbd btn menu".split())
_OPAQUE = frozenset("pass stem latexmath asciimath icon".split())


def read_macro(inline: "Inline", name: str, whole: Range, target: Range, content: Range) -> None:
    source, builder = inline.source, inline.builder
    if name in ("link", "xref", "mailto", "url"):
        _link(inline, name, whole, target, content)
    elif name == "image":
        attributes = Attributes(source).read(*content)
        alt = "alt" if "alt" in attributes.ranges else "0"
        inline.link("image", *target, attributes.get(alt))
        inline.aside(*attributes.ranges.get(alt, (0, 0)))
    elif name == "include":
        if "optional" not in Attributes(source).read(*content).options:
            inline.link("include", *target)
    elif name == "anchor":
        inline.anchor(*target)
    elif name == "footnote":
        inline.aside(*content)
    elif name == "footnoteref":
        inline.aside(source.find(",", *content) + 1 or content[1], content[1])
    elif name in _CODE:
        builder.code(one_line(f"{source[slice(*target)]} {source[slice(*content)]}"), *whole)
    elif name in _HIDDEN:
        return
    elif name == "indexterm2" or (name not in _OPAQUE and is_phrase(source[slice(*content)])):
        inline.read(*content)
    else:
        builder.opaque(*whole)


def _link(inline: "Inline", name: str, whole: Range, target: Range, content: Range) -> None:
    source = inline.source
    start, end = content
    if name == "mailto" or _NAMED_ATTRIBUTE.search(source[start:end]):
        start, end = Attributes(source).read(start, end).ranges.get("0", (start, start))
    # A caret at the end opens the link in a new window.
    end -= source.endswith("^", start, end)
    text = inline.link_text(start, end, whole[0])
    if passthrough := re.fullmatch(r"(\+{2,3}|\$\$)(.+)\1", source[slice(*target)]):
        target = target[0] + passthrough.start(2), target[0] + passthrough.end(2)
    if name != "mailto":
        inline.link("xref" if name == "xref" else "link", *target, text)
