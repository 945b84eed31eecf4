"""Formatted text, passthroughs, attribute references, cross references and inline macros."""

import re
from functools import cache

from docreview.core.text import one_line
from docreview.markup.asciidoc.macros import read_macro
from docreview.markup.document import Snippet
from docreview.markup.inline import InlineReader

_ID = r"(?!\d)[\w{][\w:.{}-]*+"
ANCHOR = re.compile(rf"\[\[\[?(?P<id>{_ID})(?:,[^\[\]\n]*+)?\]\]\]?")
_ANY_ANCHOR = re.compile(rf"\[\[({_ID})(?:,[^\[\]\n]*+)?\]\]|anchor:([\w.{{}}-]++)\[")
_ROLES = re.compile(r"""\[([.#]?\w[\w .#%-]{0,100}+)\](?=[*_`#+^~]|["']`)""")
_ROLE_ID = re.compile(r"#([^.#%\s]+)")
_REFERENCE = re.compile(r"\{(\w[\w-]*+)(?::[^{}\n]*+)?\}")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}\d{0,2}|#\d{2,6}|#x[\da-fA-F]{2,5});")
_MACRO_NAME = re.compile(r"(?:footnote(?:ref)?|\b(?!\w+footnote)[a-z][a-z\d_-]*+)\Z")
# Brackets may hold one more level of them, such as a link inside a footnote.
_BRACKETS = re.compile(r"\[(?:(?:[^\[\]\\]++|\\.|\[[^\[\]]*+\])*+|[^\]]{0,200}+)\]", re.DOTALL)
_TARGET_END = re.compile(r"[\s\[]")
_SPACED_TARGET_END = re.compile(r"[\n\[]")
_XREF_END = re.compile(">>")
_XREF_START = re.compile(r"<<[\w#/.:{]")
_TERM_END = re.compile(r"\)\)(?!\))")
_SCRIPT = re.compile(r"\^[^\s^]++\^|~[^\s~]++~")
_ESCAPED = re.compile(r"\\+(\{\w[\w-]*+\}|([*_`#+^~|\[\]<(&'])\2*+)")
_CHARACTERS = {
    **dict.fromkeys(["empty", "blank", "zwsp", "wj", "set", "counter2"], ""),
    **dict.fromkeys(["sp", "nbsp"], " "),
    **dict(zip("apos quot lsquo rsquo ldquo rdquo deg amp lt gt".split(), "'\"‘’“”°&<>", strict=True)),
    **dict(zip("plus vbar startsb endsb caret asterisk tilde".split(), "+|[]^*~", strict=True)),
    "cpp": "C++",
}
_CURVED = {'"': "“”", "'": "‘’"}


@cache
def _closer(marker: str) -> re.Pattern[str]:
    """A single mark closes only at the end of a word. A longer one closes anywhere.

    So does a backtick, unlike in Asciidoctor: in "`job`s", the writer means code.
    """
    mark = re.escape(marker)
    if len(marker) > 1:
        return re.compile(mark)
    return re.compile(rf"{mark}(?<=\S{mark})" + ("(?!`)" if marker == "`" else r"(?!\w)"))


class Inline(InlineReader):
    trigger = re.compile(r"[\\`*_#^~+{<\[(&$:](?:(?<![:(])|(?<=:)(?!\s)|(?=\())")

    def markup(self, at: int) -> None:
        _HANDLERS[self.source[at]](self, at)

    def anchor(self, start: int, end: int) -> None:
        self.builder.document.anchors.append(Snippet(self.source[start:end], start, end))

    def monospace(self, start: int, end: int, markup_start: int, markup_end: int) -> None:
        text = one_line(self.source[start:end])
        if len(text) > 2 and text[0] == text[-1] == "+":
            text = text.strip("+") or text[1:-1]
        elif "[" in text:
            # Only plus signs make the text literal, so an anchor in it is real.
            for found in _ANY_ANCHOR.finditer(self.source, start, end):
                self.anchor(*found.span(found.lastindex or 0))
            text = ANCHOR.sub("", text)
        self.builder.code(text, markup_start, markup_end)

    def link_text(self, start: int, end: int, markup_start: int) -> str | None:
        if start < end:
            return self.styled("link-text", start, end)
        self.builder.opaque(markup_start, max(self.done, end))
        return None

    def _replace(self, text: str, start: int, end: int) -> None:
        self.take(start, end)
        self.builder.replace(text, start, end)

    def _escape(self, at: int) -> None:
        if found := _ESCAPED.match(self.source, at, self.end):
            self.take(at, found.end())
            if found[2]:
                self.builder.text(*found.span(1))
            else:
                self.builder.opaque(*found.span())
        else:
            self._skip_backslashes(at)

    def _skip_backslashes(self, at: int) -> None:
        end = at
        while self.source.startswith("\\", end, self.end):
            end += 1
        self.take(end, end)

    def _enclosed(self, at: int) -> tuple[int, int] | None:
        """Take the text between the mark at this offset and its partner, and return the text's range."""
        source, mark = self.source, self.source[at]
        if source.startswith(mark, at + 1, self.end):
            width = 3 if source.startswith("+++", at) and self.ahead(_closer("+++"), at + 3) else 2
            closer = self.ahead(_closer(mark * width), at + width + (width == 2))
        else:
            width, before = 1, self.before(at)
            if before.isalnum() or before in "_;:}" or mark == "$" or source[at + 1 : at + 2].isspace():
                return None
            # Between "`+" and "+`", even a backtick is text.
            closer = self.ahead(_closer("+`"), at + 3) if source.startswith("`+", at) else None
            if closer and source[at + 2] not in "` ":
                self.take(at, closer.end())
                return at + 1, closer.start() + 1
            closer = self.ahead(_closer(mark), at + 2)
        if closer is None:
            return None
        self.take(at, closer.end())
        return at + width, closer.start()

    def _formatted(self, at: int) -> None:
        if inside := self._enclosed(at):
            if self.source[at] == "#":
                self.read(*inside)
            else:
                self.styled("strong" if self.source[at] == "*" else "emphasis", *inside)

    def _backtick(self, at: int) -> None:
        quote = self.before(at)
        closer = self.ahead(_closer(f"`{quote}"), at + 2) if quote in _CURVED and at > self.done else None
        if closer and not self.before(at - 1).isalnum():
            self._replace(_CURVED[quote][0], at - 1, at + 1)
            self.read(at + 1, closer.start())
            self.done = closer.start()
            self._replace(_CURVED[quote][1], *closer.span())
        elif (quote.isalnum() or quote == "`") and self.source.startswith("`'", at, self.end):
            self._replace("’", at, at + 2)
        elif inside := self._enclosed(at):
            self.monospace(*inside, at, self.done)

    def _passthrough(self, at: int) -> None:
        source = self.source
        if source[at] == "+" and self.before(at) == " " and (at + 1 == self.end or source[at + 1] == "\n"):
            self.take(at, at + 1)
            self.builder.line_break(at, at + 1)
        elif source.endswith("C", 0, at) and source.startswith("++", at, self.end):
            self.take(at + 2, at + 2)
        elif self._enclosed(at):
            self.builder.opaque(at, self.done)

    def _script(self, at: int) -> None:
        if found := _SCRIPT.match(self.source, at, self.end):
            self.take(*found.span())
            self.read(at + 1, found.end() - 1)

    def _reference(self, at: int) -> None:
        if found := _REFERENCE.match(self.source, at, self.end):
            if found[1] in _CHARACTERS:
                self._replace(_CHARACTERS[found[1]], *found.span())
            elif not self._macro("url", at, at):
                # An attribute that a path follows holds the start of a URL.
                is_url = self.source.startswith("/", found.end(), self.end)
                self.take(at, self._target_end(at) if is_url else found.end())
                self.builder.opaque(at, self.done)

    def _entity(self, at: int) -> None:
        if found := _ENTITY.match(self.source, at, self.end):
            from html import unescape

            self._replace(unescape(found[0]), *found.span())

    def _cross_reference(self, at: int) -> None:
        if _XREF_START.match(self.source, at, self.end) and (closer := self.ahead(_XREF_END, at)):
            self.take(at, closer.end())
            end = closer.start()
            comma = self.source.find(",", at, end)
            target_end = end if comma < 0 else comma
            self.link("xref", at + 2, target_end, self.link_text(target_end + 1, end, at))

    def _bracket(self, at: int) -> None:
        if found := ANCHOR.match(self.source, at, self.end):
            self.take(*found.span())
            self.anchor(*found.span("id"))
        elif found := _ROLES.match(self.source, at, self.end):
            self.take(*found.span())
            if identifier := _ROLE_ID.search(self.source, *found.span(1)):
                self.anchor(*identifier.span(1))

    def _index_term(self, at: int) -> None:
        if self.source.startswith("((", at) and (closer := self.ahead(_TERM_END, at + 3)):
            self.take(at, closer.end())
            if self.source[at + 2] != "(":
                self.read(at + 2, closer.start())

    def _colon(self, at: int) -> None:
        name = self.behind(_MACRO_NAME, at)
        if name is None:
            return
        if self.source.startswith("://", at):
            if not self._macro("url", name.start(), name.start()):
                # Nothing inside a bare URL is markup.
                end = self._target_end(at)
                self.take(end, end)
        elif self.before(name.start()) != "\\":
            self._macro(name[0], name.start(), at + 1 + self.source.startswith("::", at))

    def _target_end(self, start: int, pattern: re.Pattern[str] = _TARGET_END) -> int:
        found = self.ahead(pattern, start)
        return found.start() if found else self.end

    def _macro(self, name: str, start: int, target: int) -> bool:
        spaced = name in ("image", "xref", "menu", "include") or self.source.startswith("++", target)
        target_end = self._target_end(target, _SPACED_TARGET_END if spaced else _TARGET_END)
        brackets = self.ahead(_BRACKETS, target_end) if self.source.startswith("[", target_end) else None
        if brackets is None or brackets.start() != target_end:
            return False
        self.take(start, brackets.end())
        read_macro(self, name, (start, self.done), (target, target_end), (target_end + 1, self.done - 1))
        return True


_HANDLERS = {
    **dict.fromkeys("*_#", Inline._formatted),
    **dict.fromkeys("+$", Inline._passthrough),
    **dict.fromkeys("^~", Inline._script),
    "\\": Inline._escape,
    "`": Inline._backtick,
    "{": Inline._reference,
    "&": Inline._entity,
    "<": Inline._cross_reference,
    "[": Inline._bracket,
    "(": Inline._index_term,
    ":": Inline._colon,
}
