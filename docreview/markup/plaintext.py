"""Plain text: paragraphs, list items and underlined titles. Many .txt files hold data instead."""

import re

from docreview.core.errors import NotDocumentationError
from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import BlockKind, CodeBlock, Document

_NOT_DOCUMENTATION = re.compile(
    r"""(?:^|/)(?:cmakelists|cmakecache|robots|humans|ads|runtime|conanfile|sources|entry_points|top_level
    |(?:[^/]*[._-])?(?:licen[cs]es?|copying)(?:[._-][^/]*)?|notice|ofl|\.well-known/[^/]*)\.txt$""",
    re.VERBOSE | re.IGNORECASE,
)
_REQUIREMENTS = re.compile(r"(?:requirements|constraints)[^/]*(?:/[^/]*)?$", re.IGNORECASE)
_SPHINX = re.compile(r"^\.\. (?:[\w:-]+::|_.*:$)", re.MULTILINE)
_HASH_COMMENT = re.compile(r"(?:^|(?<=\s))#.*", re.MULTILINE)
_WORD = r"[^\W\d_]++(?:['’-][^\W\d_]++)*+[,.:;!?]*+(?!\S)"
# A list item, or three words in a row.
_PROSE = re.compile(rf"(?<!\S)(?:[-*•] {_WORD}.*|{_WORD}(?: {_WORD}){{2,}}+)")
_SAMPLE_LENGTH = 8000

_ITEM = r"[ \t]*+(?:[-*+•‣◦]|\(?(?:\d{1,3}|[a-z])[.)])[ \t]++"
_RULE = r"[ \t]*+[-=~*_#+^]{3,}+[ \t]*+$"
_PROMPT = r"[ \t]*+(?:\$|>>>) "
_BLOCK = re.compile(
    rf"(?P<fence>```.*\n(?P<fenced>(?:(?!```).*\n)*+)(?:```)?)|{_RULE}"
    rf"|(?P<command>{_PROMPT}.*(?:\n[ \t]*+\S.*)*+)"
    r"|(?P<title>.++)\n(?P<underline>[=~-])(?P=underline){2,}+[ \t]*+$"
    rf"|(?P<item>{_ITEM})?(?P<text>.++(?:\n(?![ \t]*+$|{_ITEM}|{_RULE}|{_PROMPT}|```).++)*+)",
    re.MULTILINE,
)
_CODE = re.compile(r"`([^`]++)`")


def read(path: str, source: str) -> Document:
    if _NOT_DOCUMENTATION.search(path):
        raise NotDocumentationError("a text file that isn't documentation")
    if "{{" in source and "/templates/" in f"/{path}":
        raise NotDocumentationError("a template for a program's output")
    if _SPHINX.search(source):
        # Some Sphinx projects name their pages .txt.
        from docreview.markup import rst

        return rst.read(path, source)
    if _is_data(path, source[:_SAMPLE_LENGTH]):
        raise NotDocumentationError("a text file that holds data, not prose")
    builder = DocumentBuilder(path, "text", source)
    for block in _BLOCK.finditer(source):
        if block["text"]:
            _prose(builder, "list-item" if block["item"] else "paragraph", *block.span("text"))
        elif block["title"]:
            builder.open("heading")
            mark = builder.mark()
            _prose(builder, "heading", *block.span("title"))
            builder.heading("=-~".index(block["underline"]) + 1, mark, *block.span())
        elif block["fence"] or block["command"]:
            code = "fenced" if block["fence"] else "command"
            builder.document.code_blocks.append(CodeBlock("", block[code], *block.span(code)))
    return builder.finish()


def _is_data(path: str, sample: str) -> bool:
    """Prose has capitals and runs of words. Lists of names, tables of numbers and logs lack them."""
    if len(sample) < 300 and sample.count("\n") < 10 and not _REQUIREMENTS.search(path):
        return False
    sample = _HASH_COMMENT.sub("", sample)
    in_runs = sum([run.count(" ") + 1 for run in _PROSE.findall(sample)])
    return sample.islower() or in_runs * 4 <= len(sample.split())


def _prose(builder: DocumentBuilder, kind: BlockKind, start: int, end: int) -> None:
    builder.open(kind)
    for code in _CODE.finditer(builder.source, start, end):
        builder.text(start, code.start())
        builder.code(code[1], *code.span())
        start = code.end()
    builder.text(start, end)
