"""Parses XML into a tree whose parts know their place in the source."""

import re
from xml.parsers import expat

from msgspec import Struct

from docreview.core.errors import UnreadableError
from docreview.core.limits import check_nesting
from docreview.markup.byteoffsets import byte_shifts
from docreview.markup.document import Snippet

_TAG = re.compile(r"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
_ATTRIBUTE = re.compile(r"""\s([^\s=]++)\s*+=\s*+("[^"]*+"|'[^']*+')""")
_LONGEST_ENTITY = 1000


class Element(Struct, gc=False):
    """Its text is the source between its children. A comment is a child that is named by its opener."""

    name: str
    attributes: dict[str, str]
    start: int
    content_start: int
    content_end: int
    end: int
    children: list["Element"]

    def attribute(self, name: str, source: str) -> Snippet | None:
        if name in self.attributes:
            for found in _ATTRIBUTE.finditer(source, self.start, self.content_start):
                if found[1] == name:
                    return Snippet(self.attributes[name], found.start(2) + 1, found.end() - 1)
        return None


def parse(source: str) -> list[Element]:
    """The root element, and the comments around it. No entity is expanded, and no other file is opened."""
    try:
        return _TreeBuilder(source).build()
    except expat.ExpatError as error:
        place = f"line {error.lineno}, column {error.offset + 1}"
        raise UnreadableError(f"not well-formed XML: {expat.ErrorString(error.code)} at {place}") from None


class _TreeBuilder:
    def __init__(self, source: str) -> None:
        self._source = source
        self._shifts = None if source.isascii() else byte_shifts([(source, 0)])
        self._open = [Element("", {}, 0, 0, 0, 0, [])]
        self._parser = expat.ParserCreate("utf-8")

    def build(self) -> list[Element]:
        parser = self._parser
        # As if there were a DTD, which might define entities such as &nbsp;.
        parser.UseForeignDTD(True)
        # With a default handler, expat leaves entities in text as they are.
        parser.DefaultHandler = parser.CharacterDataHandler = len
        parser.EntityDeclHandler = _refuse_expansion
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CommentHandler = lambda _: self._leaf("<!--", "-->")
        parser.ProcessingInstructionHandler = lambda *_: self._leaf("<?", "?>")
        parser.StartCdataSectionHandler = lambda: self._leaf("<![CDATA[", "]]>")
        parser.Parse(self._source.encode(), True)
        return self._open[0].children

    def _position(self) -> int:
        byte = self._parser.CurrentByteIndex
        return byte + self._shifts[byte] if self._shifts else byte

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        start = self._position()
        tag = _TAG.match(self._source, start) if attributes else None
        end = tag.end() if tag else self._source.index(">", start) + 1
        element = Element(name, attributes, start, end, end, end, [])
        check_nesting(len(self._open))
        self._open[-1].children.append(element)
        self._open.append(element)

    def _end(self, name: str) -> None:
        element = self._open.pop()
        if self._source[element.end - 2] != "/":
            element.content_end = self._position()
            element.end = self._source.index(">", element.content_end) + 1

    def _leaf(self, opener: str, closer: str) -> None:
        start = self._position()
        stop = self._source.index(closer, start + len(opener))
        self._open[-1].children.append(
            Element(opener, {}, start, start + len(opener), stop, stop + len(closer), [])
        )


def _refuse_expansion(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
    """Attribute values are expanded whatever the handlers, so an entity may hold only a short text."""
    if value and (len(value) > _LONGEST_ENTITY or re.search(r"&(?!#|(?:amp|lt|gt|quot|apos|nbsp);)", value)):
        raise UnreadableError(
            f"entity expansion refused: `{name}` holds other entities or over {_LONGEST_ENTITY:,} characters;"
            " use a key or a conref"
        )
