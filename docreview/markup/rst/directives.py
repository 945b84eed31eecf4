"""Directives. The content of an unknown one is prose."""

import re
from typing import TYPE_CHECKING

from docreview.core.text import one_line
from docreview.markup.document import BlockKind, Link, LinkKind, Snippet
from docreview.markup.inline import is_phrase
from docreview.markup.rst.lines import BLANK
from docreview.markup.separated import separated_cells

if TYPE_CHECKING:
    from docreview.markup.rst.blocks import Blocks

_OPTION = re.compile(r":([\w-]+):(?:\s+|$)")
_VERSIONS = re.compile(r"\S+(?:[ \t]+\d+\.\S+)?[ \t]*")
_TOCTREE_ENTRY = re.compile(r"(.*)<([^<>]+)>$")
_NAMES_CODE = re.compile(
    r"(?:^|[-_:])(?:code|literal|console|shell|terminal|sql|json|yaml|math)|diag(?:ram)?$"
)

_SAMPLES = frozenset("code code-block sourcecode code-tab code-cell".split())
_CODE = frozenset(
    """parsed-literal doctest testcode testoutput testsetup testcleanup ipython jupyter-execute jupyter-input
    jupyter-output prompt plot productionlist graphviz graph digraph mermaid uml plantuml tikz kroki
    nbinput nboutput runblock command-output program-output http:example""".split()
)
_NO_PROSE = frozenset(
    """raw math index meta highlight role default-role default-domain unicode date autosummary tabularcolumns
    currentmodule program sectionauthor moduleauthor codeauthor inheritance-diagram bibliography""".split()
)
_FILES: dict[str, LinkKind] = {
    "image": "image",
    "figure": "image",
    "include": "include",
    "literalinclude": "include",
}
# The text after the colons is the start of the content.
_NO_ARGUMENT = frozenset(
    """note tip hint important attention caution warning danger error seealso todo epigraph highlights
    pull-quote compound header footer centered replace hlist acks""".split()
)
_TITLED = frozenset(
    """admonition topic sidebar rubric contents table list-table csv-table flat-table tab tab-item group-tab
    dropdown collapse card grid-item-card""".split()
)
_VERSIONED = frozenset(
    """versionadded versionchanged versionremoved deprecated deprecated-removed version-added version-changed
    version-removed version-deprecated""".split()
)
# The argument is a signature or a name, and may take several lines.
_DECLARATIONS = frozenset(
    """function class method classmethod staticmethod attribute property data exception decorator module type
    describe object option cmdoption envvar confval""".split()
)
_PROSE_OPTIONS = ("alt", "caption", "subtitle", "synopsis")


class Directive:
    def __init__(self, blocks: "Blocks", marker: re.Match[str], line: int, stop: int) -> None:
        self.blocks, self.lines, self.document = blocks, blocks.lines, blocks.builder.document
        self.name = marker["directive"].lower()
        self.line, self.stop = line, stop
        self.options: dict[str, tuple[int, int]] = {}
        lines = self.lines
        lines.drop_marker(line, marker.end(), stop)
        # The argument runs to the options, and the options to the first blank line.
        head_stop = lines.next_blank(line + 1, stop)
        at = line + 1
        while at < head_stop and not lines.match(_OPTION, at):
            at += 1
        self.argument_stop = at
        while at < head_stop and (option := lines.match(_OPTION, at)):
            at = lines.deeper_than(lines.indents[at], at + 1, head_stop)
            self.options[option[1]] = option.end(), lines.ends[at - 1]
        self.content = at
        self.argument = lines.text(line)

    def read(self, kind: BlockKind) -> None:
        name = self.name
        self._read_options()
        if name in _NO_PROSE:
            return
        if name in _FILES:
            self._file(kind)
        elif name == "toctree":
            self._toctree()
        elif name in _SAMPLES or name in _CODE or _NAMES_CODE.search(name):
            language = self.argument.partition(" ")[0].lower() if name in _SAMPLES else ""
            info = " ".join([self.argument, *(f":{option}:" for option in self.options)]).strip()
            self.blocks.code(self._first_content_line(), self.stop, language, info)
        elif name == "glossary":
            self._glossary()
        elif name in _TITLED:
            self._titled(kind)
        else:
            self._content(self._first_prose_line(), kind)

    def _option(self, name: str) -> str | None:
        return one_line(self.lines.source[slice(*self.options[name])]) if name in self.options else None

    def _first_content_line(self) -> int:
        """For a directive whose argument takes one line at most. Writers often leave out the blank line."""
        return self.content if self.options else self.line + 1

    def _read_options(self) -> None:
        for name, (start, end) in self.options.items():
            value = self._option(name) or ""
            # A caption of one word is a file name.
            if name in _PROSE_OPTIONS and " " in value:
                self.blocks.prose(start, end, "label")
            elif name in ("name", "label") and value:
                self.document.anchors.append(Snippet(value, start, end))
            elif name == "file" and value:
                self.document.links.append(Link("include", value, start, end))

    def _first_prose_line(self) -> int:
        name, lines = self.name, self.lines
        if name in _NO_ARGUMENT:
            return self.line
        if name in _VERSIONED:
            if versions := lines.match(_VERSIONS, self.line):
                lines.drop_marker(self.line, versions.end(), self.stop)
            return self.line
        if name in _DECLARATIONS or ":" in name or name.startswith("auto"):
            return self.argument_stop
        text = re.sub(r"[`*]|:\w+:", "", self.argument)
        is_sentence = (text[:1].isupper() or text.endswith(".")) and is_phrase(text)
        return self.line if is_sentence else self.line + 1

    def _content(self, first: int, kind: BlockKind) -> None:
        if self.options:
            self.blocks.body(first, self.argument_stop, kind)
            first = self.content
        self.blocks.body(first, self.stop, kind)

    def _file(self, kind: BlockKind) -> None:
        lines = self.lines
        first = lines.skip_blank(self.line, self.argument_stop)
        # Angle brackets name a file that comes with docutils.
        if first < self.argument_stop and not self.argument.startswith("<"):
            target = "".join([lines.text(line) for line in range(first, self.argument_stop)])
            where = lines.span(first, self.argument_stop)
            self.document.links.append(Link(_FILES[self.name], target, *where, self._option("alt")))
        self.blocks.body(self.content, self.stop, kind)

    def _toctree(self) -> None:
        lines = self.lines
        for line in range(self._first_content_line(), self.stop):
            if titled := lines.match(_TOCTREE_ENTRY, line):
                self.blocks.prose(*titled.span(1), "label")
                self.document.links.append(Link("toctree", titled[2], *titled.span(2), titled[1].strip()))
            elif lines.indents[line] != BLANK and not lines.text(line).startswith(".. "):
                self.document.links.append(Link("toctree", lines.text(line), *lines.span(line, line + 1)))

    def _glossary(self) -> None:
        """Unlike in a definition list, several terms may share one definition."""
        lines, line = self.lines, self._first_content_line()
        while (line := lines.skip_blank(line, self.stop)) < self.stop:
            term = lines.text(line).partition(" : ")[0]
            if term.startswith(".. "):
                end = lines.deeper_than(lines.indents[line], line + 1, self.stop)
                self.blocks.body(line, end, "list-item")
                line = end
            else:
                self.blocks.prose(lines.starts[line], lines.starts[line] + len(term), "label")
                line = self.blocks.indented(lines.indents[line], line + 1, self.stop, "list-item")

    def _titled(self, kind: BlockKind) -> None:
        lines = self.lines
        first = self._first_content_line()
        if self.argument:
            first = self.content
            self.blocks.prose(*lines.span(self.line, self.argument_stop), "label")
        if self.name != "csv-table":
            self.blocks.body(first, self.stop, "table-cell" if self.name.endswith("table") else kind)
            return
        separator = self._option("delim") or ","
        separator = {"tab": "\t", "space": " "}.get(separator, separator[0])
        for rows in (self.options.get("header", (0, 0)), (lines.margins[first], lines.ends[self.stop - 1])):
            for cell in separated_cells(lines.source, *rows, separator):
                self.blocks.prose(*cell, "table-cell")
