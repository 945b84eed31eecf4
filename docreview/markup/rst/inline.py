"""Emphasis, literals, roles, references and substitutions."""

import re

from docreview.core.text import one_line
from docreview.markup.document import LinkKind, Snippet
from docreview.markup.inline import InlineReader, is_phrase

# Markup must not touch a word. Other scripts than Latin may be written without spaces.
_BOUNDARY = r"(?![A-Za-z\d_*`|=+~^$%&@#])"
_OPENS_AFTER = re.compile(r"[^A-Za-z\d_*`|\\.,;!?)\]}>=+~^$%&@#]")
_ROLE = r":([A-Za-z][\w.+:-]{0,36}):"
_ROLE_BEFORE = re.compile(rf"{_ROLE}\Z")
_CLOSERS = {
    # Looser than docutils, which reads on to the next literal when this one touches a word.
    "``": re.compile(r"``(?<=\S``)(?!`)"),
    "**": re.compile(rf"\*\*(?<=[^\s\\]\*\*){_BOUNDARY}"),
    "*": re.compile(rf"\*(?<=[^\s\\]\*){_BOUNDARY}"),
    "`": re.compile(rf"`(?:(?<=[^\s\\]`)|(?<=\\\\`))(?:(?P<reference>__?)|{_ROLE})?{_BOUNDARY}"),
    "|": re.compile(rf"\|(?<=[^\s\\]\|)_{{0,2}}{_BOUNDARY}"),
}
_QUOTED = frozenset(["''", '""', "()", "[]", "{}", "<>", "“”", "‘’", "«»"])
_NOTE_REFERENCE = re.compile(rf"\[(?:(\d+|\*|#[\w.-]*)|[\w.-]+)\]_{_BOUNDARY}")
_REFERENCE_END = re.compile(rf"__?{_BOUNDARY}(?![./-]\w)")
_REFERENCE_NAME = re.compile(r"(?<![^\s(\[\"'“‘])[^\W_]++(?:[-_.+][^\W_]++)*+\Z")

_LINK_ROLES: dict[str, LinkKind] = {
    "doc": "doc",
    "std:doc": "doc",
    "ref": "ref",
    "std:ref": "ref",
    "numref": "ref",
    "download": "include",
}
_PROSE_ROLES = frozenset(
    "emphasis strong dfn term abbr abbreviation acronym sub sup subscript superscript".split()
)
# The labels of an interface are here too: a writer can't reword them.
_CODE_ROLES = frozenset(
    """code literal math raw samp file command program kbd option envvar regexp makevar mailheader mimetype
    manpage token keyword func meth class mod attr data const exc obj type deco member macro var expr
    guilabel menuselection title title-reference t""".split()
)


class Inline(InlineReader):
    trigger = re.compile(r"[*`|\\\[_](?:(?<!_)|(?![^\W_]))")

    def markup(self, at: int) -> None:
        character = self.source[at]
        if character == "`":
            self._backquote(at)
        elif character == "\\":
            self._escape(at)
        elif character == "_":
            self._simple_reference(at)
        elif character == "[":
            self._note_reference(at)
        elif character == "*":
            self._emphasis(at)
        elif closer := self._closer("|", at, at):
            self.take(at, closer.end())
            self.builder.opaque(at, closer.end())

    def _closer(self, marker: str, start: int, at: int) -> re.Match[str] | None:
        """The end of the markup whose marker is at `at`, and whose prefix is at `start`."""
        inside = at + len(marker)
        before, after = self.before(start), self.source[inside : inside + 1]
        is_quoted = start == at and before + after in _QUOTED
        if after.isspace() or (marker != "``" and (is_quoted or not _OPENS_AFTER.match(before))):
            return None
        return self.ahead(_CLOSERS[marker], inside + 1)

    def _escape(self, at: int) -> None:
        self.take(at, min(at + 2, self.end))
        self.builder.replace(self.source[at + 1 : self.done].strip(), at + 1, self.done)

    def _emphasis(self, at: int) -> None:
        marker = "**" if self.source.startswith("**", at) else "*"
        if closer := self._closer(marker, at, at):
            self.take(at, closer.end())
            self.styled("strong" if marker == "**" else "emphasis", at + len(marker), closer.start())

    def _note_reference(self, at: int) -> None:
        if found := _NOTE_REFERENCE.match(self.source, at, self.end):
            if not found[1]:
                self.take(at, found.end())
                self.builder.opaque(at, found.end())
            else:
                self.take(at - (self.before(at) == " "), found.end())

    def _simple_reference(self, at: int) -> None:
        suffix = _REFERENCE_END.match(self.source, at, self.end)
        if suffix and (name := self.behind(_REFERENCE_NAME, at)):
            self.take(name.start(), suffix.end())
            self.styled("link-text", *name.span())

    def _backquote(self, at: int) -> None:
        if self.source.startswith("``", at):
            if closer := self._closer("``", at, at):
                self.take(at, closer.end())
                self.builder.code(one_line(self.source[at + 2 : closer.start()]), at, closer.end())
            return
        before = self.before(at)
        role = self.behind(_ROLE_BEFORE, at) if before == ":" else None
        start = role.start() if role else at - (before == "_")
        if closer := self._closer("`", start, at):
            self.take(start, closer.end())
            if closer["reference"]:
                self._hyperlink(at + 1, closer.start())
            elif before == "_":
                self.builder.document.anchors.append(
                    Snippet(one_line(self.source[at + 1 : closer.start()]), start, closer.end())
                )
                self.read(at + 1, closer.start())
            else:
                self._role((role[1] if role else closer[2] or "title").lower(), start, at + 1, closer.start())

    def _split_target(self, start: int, end: int) -> tuple[int, int, int]:
        """Where the title of `title <target>` ends, and the target's range. With no title, all is target."""
        bracket = self.source.rfind("<", start, end) if self.source[end - 1] == ">" else -1
        if bracket < 0 or self.source[bracket - 1] == "\\":
            return start, start, end
        return start + len(self.source[start:bracket].rstrip()), bracket + 1, end - 1

    def _hyperlink(self, start: int, end: int) -> None:
        title_end, target_start, target_end = self._split_target(start, end)
        if target_start == start:
            self.styled("link-text", start, end)
            return
        text = self._title(start, title_end, start - 1)
        # A trailing underscore names another target of the page.
        if self.source[target_end - 1] != "_":
            self.link("link", target_start, target_end, text)
            link = self.builder.document.links[-1]
            link.target = link.target.replace(" ", "")

    def _title(self, start: int, end: int, markup_start: int) -> str | None:
        if end > start:
            return self.styled("link-text", start, end)
        self.builder.opaque(markup_start, self.done)
        return None

    def _role(self, role: str, markup_start: int, start: int, end: int) -> None:
        title_end, target_start, target_end = self._split_target(start, end)
        shown = one_line(self.source[start : title_end if title_end > start else end])
        name = role.rpartition(":")[2]
        if name in ("doc", "ref", "numref", "download"):
            text = self._title(start, title_end, markup_start)
            # Other prefixes name another project, and "!" turns the link off.
            if role in _LINK_ROLES and self.source[start] != "!":
                self.link(_LINK_ROLES[role], target_start, target_end, text)
        elif name in _CODE_ROLES or name.startswith("raw-"):
            self.builder.code(shown.lstrip("!~"), markup_start, self.done)
        elif title_end > start:
            self.styled("link-text", start, title_end)
        elif role in _PROSE_ROLES or is_phrase(shown):
            self.read(start, end)
        else:
            self.builder.opaque(markup_start, self.done)
