"""What each DITA element means to a reader of prose. One that isn't listed holds prose."""

from docreview.markup.document import BlockKind, LinkKind, SpanKind
from docreview.markup.web.vocabulary import name_set

# The title of one of these is a heading.
SECTIONS = name_set(
    "topic concept task reference glossentry glossgroup troubleshooting map bookmap section example"
)
TITLES = name_set("title glossterm")
# Other blocks take the kind of the block around them.
KINDS: dict[str, BlockKind] = {
    **dict.fromkeys(TITLES | name_set("navtitle searchtitle linktext dt pt mainbooktitle"), "label"),
    **dict.fromkeys(name_set("li sli step substep choice dd pd"), "list-item"),
    **dict.fromkeys(name_set("entry stentry choption chdesc propdesc propvalue proptype"), "table-cell"),
    "lq": "quote",
}
# Of the other elements, only these interrupt a text that has begun.
BLOCKS = frozenset(KINDS) | name_set(
    "p note ul ol sl dl parml table simpletable fig lines div hazardstatement"
)
SPANS: dict[str, SpanKind] = {"b": "strong", "strong": "strong", "i": "emphasis", "em": "emphasis"}
HREF_KINDS: dict[str, LinkKind] = {"image": "image", "coderef": "include", "include": "include"}
INLINE_CODE = name_set(
    "codeph filepath cmdname apiname parmname option varname userinput systemoutput msgph msgnum synph tt kwd"
    " xmlelement xmlatt xmlnsname xmlpi textentity parameterentity numcharref markupname"
)
CODE_BLOCKS = name_set("codeblock pre screen msgblock")
# Each stands for one word.
FIGURES = name_set("mathml equation-inline svg-container menucascade")
COMMENTS = name_set("draft-comment required-cleanup")
HIDDEN = name_set(
    "prolog metadata bookmeta keywords indexterm data foreign unknown object syntaxdiagram equation-block"
)
NOT_PROSE = INLINE_CODE | CODE_BLOCKS | FIGURES | COMMENTS | HIDDEN
# They stand amid a sentence, but their text is no part of it.
ASIDES = name_set("fn alt desc")
PHRASES = frozenset(SPANS) | name_set(
    "ph keyword term xref uicontrol wintitle shortcut cite q u sup sub tm text line-through overline"
    " abbreviated-form state boolean"
)
