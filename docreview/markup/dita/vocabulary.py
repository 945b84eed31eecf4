"""What each DITA element means to a reader of prose. One that isn't listed is a block of prose."""

from docreview.markup.document import BlockKind, LinkKind, SpanKind


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


# The title of one of these is a heading.
SECTIONS = _names(
    "topic concept task reference glossentry glossgroup troubleshooting map bookmap section example"
)
TITLES = _names("title glossterm")
# Other blocks take the kind of the block around them.
KINDS: dict[str, BlockKind] = {
    **dict.fromkeys(TITLES | _names("navtitle searchtitle linktext dt pt mainbooktitle"), "label"),
    **dict.fromkeys(_names("li sli step substep choice dd pd"), "list-item"),
    **dict.fromkeys(_names("entry stentry choption chdesc propdesc propvalue proptype"), "table-cell"),
    "lq": "quote",
}
SPANS: dict[str, SpanKind] = {"b": "strong", "strong": "strong", "i": "emphasis", "em": "emphasis"}
HREF_KINDS: dict[str, LinkKind] = {"image": "image", "coderef": "include", "include": "include"}
INLINE_CODE = _names(
    "codeph filepath cmdname apiname parmname option varname userinput systemoutput msgph msgnum synph tt kwd"
    " xmlelement xmlatt xmlnsname xmlpi textentity parameterentity numcharref markupname"
)
CODE_BLOCKS = _names("codeblock pre screen msgblock")
# Each stands for one word.
FIGURES = _names("mathml equation-inline svg-container menucascade")
COMMENTS = _names("draft-comment required-cleanup")
HIDDEN = _names(
    "prolog metadata bookmeta keywords indexterm data foreign unknown object syntaxdiagram equation-block"
)
NOT_PROSE = INLINE_CODE | CODE_BLOCKS | FIGURES | COMMENTS | HIDDEN
# They stand amid a sentence, but their text is no part of it.
ASIDES = _names("fn alt desc")
PHRASES = frozenset(SPANS) | _names(
    "ph keyword term xref uicontrol wintitle shortcut cite q u sup sub tm text line-through overline"
    " abbreviated-form state boolean"
)
