"""Hugo shortcodes, and the tags of Liquid, Jinja, Go templates, Handlebars and Markdoc."""

import re
from functools import cached_property

from docreview.markup.document import Snippet
from docreview.markup.web.page import Island, Page
from docreview.markup.web.search import Closers, ends_line, starts_line

_NAME = re.compile(r"[-~+\s]*+([/#]?)\s*+([\w./-]*+)")
_ARGUMENT = r"""(?:([\w-]++)\s*+=\s*+)?(?:"((?:[^"\\]|\\.)*+)"|`([^`]*+)`|'([^']*+)'|([^\s"'`]++))"""
_COMMENTS = (("{#", "#}"), ("{{/*", "*/}}"), ("{{- /*", "*/ -}}"), ("{{!--", "--}}"), ("{{!", "}}"))
_CODE = frozenset(
    "highlight code codeblock code-block code-toggle sourcecode prism terminal command text mermaid goat"
    " plantuml katex math latex chart javascript stylesheet style schema".split()
)
_FIGURES = frozenset(["figure", "img", "image"])
# Tags that print nothing themselves.
_CONTROL = frozenset(
    "if ifversion unless else elsif elif case when for range with end assign set break continue extends"
    " define block load import from liquid".split()
)


class Templates:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._source = page.source

    @cached_property
    def _closers(self) -> Closers:
        return Closers(self._source, r"\{(?:\{[<%]\s*+/\s*+|%[-\s]*+(?:end|/))([\w./-]++)[-\s]*+[>%]\}\}?")

    def island_at(self, start: int) -> Island | None:
        source = self._source
        for opener, closer in _COMMENTS:
            if source.startswith(opener, start):
                return self._page.comment_between(start, opener, closer)
        if source.startswith(("{{<", "{{%"), start):
            opener = source[start : start + 3]
            closer = ">}}" if opener == "{{<" else "%}}"
        else:
            opener = source[start : start + 2]
            closer = "}}" if opener == "{{" else "%}"
        inside = start + len(opener)
        stop = self._page.find(closer, inside)
        # One that is left open must not swallow the page up to the end of the next.
        limit = self._page.find("\n\n" if opener == "{{" else opener, inside)
        if stop >= limit:
            return None
        end = stop + len(closer)
        if opener == "{{":
            return self._expression(
                start, end + source.startswith("{{{", start) * source.startswith("}", end)
            )
        return self._tag(start, end, inside, stop)

    def _expression(self, start: int, end: int) -> Island:
        head = _NAME.match(self._source, start + 2, end)
        if head and (head[1] or head[2] in _CONTROL):
            return self._control(start, end, head[2])
        return self._page.word(start, end)

    def _control(self, start: int, end: int, name: str) -> Island:
        if name in ("else", "elsif", "elif", "when"):
            return Island(start, end, "wrapper", lambda: self._page.builder.replace(" ", start, end))
        return Island(start, end, "block" if name == "raw" else "wrapper")

    def _tag(self, start: int, end: int, inside: int, stop: int) -> Island:
        head = _NAME.match(self._source, inside, stop)
        assert head
        name = head[2]
        if head[1] == "#":
            return self._page.comment(start, end, self._source[head.end(1) : stop].rstrip("-"))
        if self._source.startswith("/*", inside):
            text = self._source[inside:stop].strip("/*")
            return (
                self._page.comment(start, end, text) if "docreview" in text else self._page.word(start, end)
            )
        if head[1] or name.startswith("end"):
            return Island(start, end, "block")
        arguments = self._arguments(head.end(), stop)
        closer = None if self._source[stop - 1] == "/" else self._closers.after(name, end)
        if closer and (whole := self._whole(name, arguments, (start, end), closer)):
            return whole
        if name not in _CONTROL and (not closer or name in _FIGURES):
            return self._single(name, arguments, start, end)
        # Liquid's tags often choose a few words, but a shortcode around whole lines is a box.
        is_shortcode = self._source.startswith("{{", start)
        if (
            closer
            and is_shortcode
            and starts_line(self._source, start)
            and ends_line(self._source, closer[1])
        ):
            return Island(start, end, "wrapper", self._page.builder.close)
        return self._control(start, end, name)

    def _arguments(self, start: int, end: int) -> dict[str, Snippet]:
        """By name. The first one that has no name is under the empty string."""
        arguments: dict[str, Snippet] = {}
        for found in re.compile(_ARGUMENT).finditer(self._source, start, end):
            group = found.lastindex or 0
            arguments.setdefault(found[1] or "", Snippet(found[group], *found.span(group)))
        return arguments

    def _whole(
        self, name: str, arguments: dict[str, Snippet], opener: tuple[int, int], closer: tuple[int, int]
    ) -> Island | None:
        """A pair of tags whose content is not prose."""
        page = self._page
        if name == "comment":
            return page.comment(opener[0], closer[1], self._source[opener[1] : closer[0]])
        named = arguments.get("codelang") or arguments.get("lang") or arguments.get("language")
        if not _holds_code(name) and not (name == "tab" and named and self._source[opener[0] + 2] == "<"):
            return None
        content = self._source[opener[1] : closer[0]]
        if "\n" not in content:
            return Island(
                opener[0], closer[1], "inline", lambda: page.builder.code(content, opener[0], closer[1])
            )
        if content.lstrip().startswith("```"):
            return None
        given = named or arguments.get("")
        language = given.text if given else ""
        return Island(opener[0], closer[1], "block", lambda: page.code_block(language, opener[1], closer[0]))

    def _single(self, name: str, arguments: dict[str, Snippet], start: int, end: int) -> Island:
        page = self._page
        if name in _FIGURES and "src" in arguments:
            alt = arguments.get("alt") or arguments.get("caption")
            return Island(start, end, "block", lambda: page.image(arguments["src"], alt))

        def read() -> None:
            target = arguments.get("path") or arguments.get("")
            if target and name in ("ref", "relref", "include_relative"):
                page.link("include" if name == "include_relative" else "relref", target)
            page.builder.opaque(start, end)

        is_alone = starts_line(self._source, start) and ends_line(self._source, end)
        return Island(start, end, "block" if is_alone else "inline", read)


def _holds_code(name: str) -> bool:
    """A site names a shortcode of its own for its job, as in `codeFromInline` or `source-code`."""
    words = re.findall(r"[A-Za-z][a-z]*", name)
    return name in _CODE or (
        "code" in map(str.lower, words) and not re.search(r"(?i)tab|group|pane|owner|conduct|note", name)
    )
