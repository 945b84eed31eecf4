"""Decides what a `<` opens: a comment, a tag, or a whole element that holds no prose."""

import re
from functools import cached_property

from docreview.markup.document import CodeBlock
from docreview.markup.web import vocabulary
from docreview.markup.web.elements import Elements
from docreview.markup.web.javascript import Script
from docreview.markup.web.page import Island, Page, Shape, unescape
from docreview.markup.web.search import Closers, ends_line, line_before, starts_line
from docreview.markup.web.tags import Tag, parse_tag

_INSTRUCTIONS = (("<![CDATA[", "]]>"), ("<?", "?>"), ("<%", "%>"), ("<!DOCTYPE", ">"), ("<!doctype", ">"))
_SLOPPY_TAG = r"<(/?)([A-Za-z][\w:.-]*+)[^<>]*+>"
_ANY_TAG = r"</?[A-Za-z][^<>]*+>"
_LANGUAGE = r"""(?:\blang(?:uage)?-|\b(?:data-lang|language)=["'])([\w+#-]+)"""


class AngleBrackets:
    """In Markdown a capital starts a component's name, and a tag that nothing closes is a placeholder."""

    def __init__(self, page: Page, *, in_markdown: bool) -> None:
        self._page = page
        self._source = page.source
        self._in_markdown = in_markdown
        self.script = Script(page.source)
        self.elements = Elements(page)

    @cached_property
    def _closers(self) -> Closers:
        return Closers(self._source, r"</([A-Za-z][\w.:-]*+)\s*+>")

    def island_at(self, start: int) -> Island | None:
        tag = parse_tag(self._source, start, self.script) or self._sloppy_tag(start)
        if tag is None:
            return self._comment_or_instruction(start)
        if not self._in_markdown or (tag.name.isupper() and self._page.document.format != "mdx"):
            tag.name = tag.name.lower()
        shape: Shape = "wrapper" if tag.name in vocabulary.BLOCKS or _is_component(tag) else "inline"
        if tag.closes:
            return Island(start, tag.end, shape, lambda: self.elements.end(tag))
        if tag.is_empty or tag.name in vocabulary.VOID:
            return self._empty(tag, shape)
        if not self._in_markdown and tag.name in vocabulary.BLOCKS and not _is_drawn(tag):
            return Island(start, tag.end, shape, lambda: self.elements.start(tag, True))
        return self._opening(tag, shape)

    def _sloppy_tag(self, start: int) -> Tag | None:
        """Browsers accept stray quotes and commas in a tag."""
        found = re.compile(_SLOPPY_TAG).match(self._source, start)
        if not found or (self._in_markdown and not (found[2] in vocabulary.BLOCKS or '="' in found[0])):
            return None
        return Tag(found[2], start, found.end(), bool(found[1]), found[0].endswith("/>"), {})

    def _comment_or_instruction(self, start: int) -> Island | None:
        if self._source.startswith("<!--", start):
            return self._page.comment_between(start, "<!--", "-->")
        for opener, closer in _INSTRUCTIONS:
            if self._source.startswith(opener, start):
                end = self._page.find(closer, start + len(opener)) + len(closer)
                if end > len(self._source):
                    return None
                prints = self._source.startswith("=", start + 2)
                return self._page.word(start, end) if prints else Island(start, end, "wrapper")
        return None

    def _empty(self, tag: Tag, shape: Shape) -> Island:
        def read() -> None:
            self.elements.empty(tag)
            if _is_component(tag):
                self._page.builder.opaque(tag.start, tag.end)

        return Island(tag.start, tag.end, shape, read)

    def _opening(self, tag: Tag, shape: Shape) -> Island:
        closer = self._closers.after(tag.name, tag.end)
        is_known_block = tag.name in vocabulary.BLOCKS
        leads = starts_line(self._source, tag.start) or line_before(self._source, tag.start).endswith(">")
        if closer and (tag.name in vocabulary.NOT_PROSE or _is_drawn(tag)):
            if leads or not self._in_markdown or closer[0] < self._page.find("\n\n", tag.end):
                return self._whole_element(tag, *closer)
        elif closer or (is_known_block and leads and tag.name not in vocabulary.NEED_END_IN_MARKDOWN):
            is_block = (
                is_known_block
                or self._is_in_a_row(tag)
                or (leads and self._is_laid_out_as_block(tag, closer))
            )
            return Island(tag.start, tag.end, shape, lambda: self.elements.start(tag, is_block))
        if self._in_markdown and not tag.attributes and tag.name not in vocabulary.ENDED_BY:
            return self._page.word(tag.start, tag.end)
        return self._empty(tag, shape)

    def _is_in_a_row(self, tag: Tag) -> bool:
        """Links or buttons side by side are a menu, not a sentence."""
        before = self._source[max(tag.start - 80, 0) : tag.start]
        return tag.name in vocabulary.CONTROLS and before.rstrip().endswith(f"</{tag.name}>")

    def _is_laid_out_as_block(self, tag: Tag, closer: tuple[int, int] | None) -> bool:
        """For components and custom elements, whose names tell nothing."""
        if not closer or not (_is_component(tag) or "-" in tag.name):
            return False
        return ends_line(self._source, closer[1]) or self._source.startswith("<", closer[1])

    def _whole_element(self, tag: Tag, content_end: int, end: int) -> Island:
        content = self._source[tag.end : content_end]
        is_code = tag.name in vocabulary.INLINE_CODE
        is_block = tag.name in vocabulary.CODE_BLOCKS or (
            is_code and "\n" in content.strip() and "lang" in tag.attributes
        )

        def read() -> None:
            self.elements.record(tag)
            if is_block:
                self._code_block(tag, content_end)
            elif is_code:
                self._page.builder.code(_plain(content).strip(), tag.start, end)
            elif tag.name not in vocabulary.HIDDEN and self._page.builder.in_block:
                self._page.builder.opaque(tag.start, end)

        return Island(tag.start, end, "inline" if is_code and not is_block else "wrapper", read)

    def _code_block(self, tag: Tag, end: int) -> None:
        content = self._source[tag.end : end]
        opening_tags = self._source[tag.start : tag.end] + content.partition(">")[0][:200]
        language = found[1].lower() if (found := re.search(_LANGUAGE, opening_tags)) else ""
        code = content.strip()
        if code.startswith(("{", "`")) and tag.name[0].isupper():
            # An expression computes this code, so the source is not what a reader sees.
            language = ""
        text = _plain(content)
        start = tag.end + (content.find("\n") + 1 if text.startswith("\n") else 0)
        self._page.builder.close()
        self._page.document.code_blocks.append(CodeBlock(language, text.removeprefix("\n"), start, end))


def _is_component(tag: Tag) -> bool:
    """Whether a capital marks it as a component, of which nothing more is known."""
    return tag.name[0].isupper() and tag.name not in vocabulary.LINKS and tag.name not in vocabulary.IMAGES


def _is_drawn(tag: Tag) -> bool:
    """Whether a script turns the element's text into a diagram or a formula."""
    classes = tag.attributes.get("class")
    return classes is not None and not vocabulary.DRAWN_CLASSES.isdisjoint(classes.text.split())


def _plain(content: str) -> str:
    """Without tags and entities, but with every line break."""
    if "<" in content:
        content = re.sub(_ANY_TAG, lambda tag: "\n" * tag[0].count("\n"), content)
    return unescape(content)
