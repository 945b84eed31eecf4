"""What each HTML element and well-known component means to a reader of prose."""

from docreview.markup.document import BlockKind, SpanKind


def name_set(names: str) -> frozenset[str]:
    return frozenset(names.split())


HEADINGS = {f"h{level}": level for level in range(1, 7)}
# Blocks that aren't listed here take the kind of the block around them.
KINDS: dict[str, BlockKind] = {
    **dict.fromkeys(HEADINGS, "heading"),
    **dict.fromkeys(name_set("title summary caption figcaption legend dt option"), "label"),
    **dict.fromkeys(name_set("td th"), "table-cell"),
    **dict.fromkeys(name_set("li dd"), "list-item"),
    "blockquote": "quote",
}
BLOCKS = frozenset(KINDS) | name_set(
    "address article aside body center colgroup details dialog div dl fieldset figure footer form head header"
    " hgroup hr html main menu nav ol optgroup p section select table tbody tfoot thead tr ul"
)
SPANS: dict[str, SpanKind] = {"b": "strong", "strong": "strong", "i": "emphasis", "em": "emphasis"}
LINKS = name_set("a Link")
CONTROLS = name_set("a button label")
IMAGES = name_set("img Image Img")
VOID = name_set("area base br col embed hr img input link meta param source track wbr")
# These need no end tag: each is ended by the start of another element that is listed with it.
ENDED_BY = {
    "a": name_set("a"),
    "p": BLOCKS,
    "li": name_set("li"),
    "tr": name_set("tr tbody tfoot"),
    "option": name_set("option optgroup"),
    "head": name_set("body"),
    **dict.fromkeys(HEADINGS, frozenset(HEADINGS) | {"p"}),
    **dict.fromkeys(name_set("dt dd"), name_set("dt dd")),
    **dict.fromkeys(name_set("td th"), name_set("td th tr tbody tfoot")),
    **dict.fromkeys(name_set("thead tbody colgroup"), name_set("thead tbody tfoot")),
}
# Left open in Markdown, these would change the kind of every later block.
NEED_END_IN_MARKDOWN = frozenset(KINDS) | frozenset(ENDED_BY)
INLINE_CODE = name_set("code kbd samp tt var Code InlineCode Kbd")
CODE_BLOCKS = name_set("pre xmp listing code-block CodeBlock Pre SyntaxHighlighter Terminal Mermaid")
# Their content is not prose. A picture or a formula stands for a word; the rest show nothing.
FIGURES = name_set("svg math Math InlineMath BlockMath Latex")
DRAWN_CLASSES = name_set("mermaid math arithmatex katex")
HIDDEN = name_set("script style textarea noscript iframe rt rp")
NOT_PROSE = INLINE_CODE | CODE_BLOCKS | FIGURES | HIDDEN
