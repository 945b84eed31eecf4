"""What each HTML element and well-known component means to a reader of prose."""

from docreview.markup.document import BlockKind, SpanKind


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


HEADINGS = {f"h{level}": level for level in range(1, 7)}
# Blocks that aren't listed here take the kind of the block around them.
KINDS: dict[str, BlockKind] = {
    **dict.fromkeys(HEADINGS, "heading"),
    **dict.fromkeys(_names("title summary caption figcaption legend dt option"), "label"),
    **dict.fromkeys(_names("td th"), "table-cell"),
    **dict.fromkeys(_names("li dd"), "list-item"),
    "blockquote": "quote",
}
BLOCKS = frozenset(KINDS) | _names(
    "address article aside body center colgroup details dialog div dl fieldset figure footer form head header"
    " hgroup hr html main menu nav ol optgroup p section select table tbody tfoot thead tr ul"
)
SPANS: dict[str, SpanKind] = {"b": "strong", "strong": "strong", "i": "emphasis", "em": "emphasis"}
LINKS = _names("a Link")
CONTROLS = _names("a button label")
IMAGES = _names("img Image Img")
VOID = _names("area base br col embed hr img input link meta param source track wbr")
# These need no end tag: each is ended by the start of another element that is listed with it.
ENDED_BY = {
    "a": _names("a"),
    "p": BLOCKS,
    "li": _names("li"),
    "tr": _names("tr tbody tfoot"),
    "option": _names("option optgroup"),
    "head": _names("body"),
    **dict.fromkeys(HEADINGS, frozenset(HEADINGS) | {"p"}),
    **dict.fromkeys(_names("dt dd"), _names("dt dd")),
    **dict.fromkeys(_names("td th"), _names("td th tr tbody tfoot")),
    **dict.fromkeys(_names("thead tbody colgroup"), _names("thead tbody tfoot")),
}
# Left open in Markdown, these would change the kind of every later block.
NEED_END_IN_MARKDOWN = frozenset(KINDS) | frozenset(ENDED_BY)
INLINE_CODE = _names("code kbd samp tt var Code InlineCode Kbd")
CODE_BLOCKS = _names("pre xmp listing code-block CodeBlock Pre SyntaxHighlighter Terminal Mermaid")
# Their content is not prose. A picture or a formula stands for a word; the rest show nothing.
FIGURES = _names("svg math Math InlineMath BlockMath Latex")
DRAWN_CLASSES = _names("mermaid math arithmatex katex")
HIDDEN = _names("script style textarea noscript iframe rt rp")
NOT_PROSE = INLINE_CODE | CODE_BLOCKS | FIGURES | HIDDEN
