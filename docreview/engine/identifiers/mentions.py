"""The flags, environment variables and settings that a page names."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from docreview.core.text import Lines
from docreview.engine.identifiers import foreign
from docreview.markup.document import CodeBlock, Document, Snippet

IdentifierKind = Literal["flag", "environment variable", "setting"]

_FLAG = re.compile(r"(?<![\w/=-])--[a-zA-Z][a-zA-Z0-9]+(?:[-_][a-zA-Z0-9]+)*+(?![-_]?[*<{]|-)")
_VARIABLE = re.compile(r"(?<![\w<./-])[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)++(?![\w*<>{]|\.\w)")
_SETTING = re.compile(r"[a-z][a-zA-Z0-9]*(?:[-_.][a-zA-Z][a-zA-Z0-9]*)*+(?=$| ?=[^=]|: )")
_KEY = re.compile(r"""(?m)^[ \t{-]*["']?([a-z][\w.-]*)["']? *[:=]""")
_COMMAND = re.compile(r"(?:\\\n|[^\n|;&#`(])+|#.*")
_PROGRAM = re.compile(
    r"\s*(?:(?:[$%>]|sudo|time|env|exec|\w+=\S*|python3? -m|npx|uvx|\w+ run(?= \w+ )) +)*(\S+)"
)
_FILE = re.compile(
    r"\.(?:ya?ml|json|toml|ini|cfg|conf|xml|md|txt|py|[jt]sx?|go|rs|sh|html|log|lock|com|org|io|pem)$"
)
_SAYS_SETTING = re.compile(r"(?i)\b(?:settings?|options?|config\w*|keys?|propert(?:y|ies)|set)\b")
_SAYS_VARIABLE = re.compile(r"(?i)\benv|variable|\bset\b|\bexport")
_SAYS_GONE = re.compile(
    r"(?i)\b(?:removed|renamed|replace[sd]|no longer|formerly|previously|dropped|used to be)\b"
)
_SHELLS = frozenset(["", "sh", "bash", "zsh", "shell", "console", "shell-session", "terminal", "powershell"])
_CONFIGS = frozenset(["yaml", "yml", "toml", "json", "ini", "properties", "env", "dotenv"])
_REACH = 200


class Mention(Struct):
    kind: IdentifierKind
    name: str
    start: int
    # The page presents it as an identifier. Otherwise it only looks like one.
    is_documented: bool = True
    # The command that a flag is passed to, if the page shows it.
    program: str = ""


def mentions(document: Document) -> list[Mention]:
    """Without those of other software, and those that the page says are gone."""
    found = [mention for block in document.code_blocks for mention in _in_block(document, block)]
    for snippet in document.inline_code:
        found += _in_inline_code(document, snippet)
    found += _in_prose(document)
    borrowed = {mention.name for mention in found if mention.program in foreign.COMMANDS}
    return [m for m in found if (m.program or m.name not in borrowed) and m.program not in foreign.COMMANDS]


def _in_prose(document: Document) -> Iterator[Mention]:
    patterns: dict[IdentifierKind, re.Pattern[str]] = {"flag": _FLAG, "environment variable": _VARIABLE}
    for kind, pattern in patterns.items():
        for found in pattern.finditer(document.prose):
            start, end = document.source_range(*found.span())
            context = _context(document, start)
            if document.source[start:end] == found[0] and not _is_about_something_else(context):
                is_named = kind == "flag" or document.block_at(found.start()).kind == "heading"
                yield Mention(kind, found[0], start, is_named or bool(_SAYS_VARIABLE.search(context)))


def _in_inline_code(document: Document, snippet: Snippet) -> Iterator[Mention]:
    text = snippet.text
    start = document.source.find(text, snippet.start, snippet.end)
    context = _context(document, snippet.start)
    if start < 0 or _is_about_something_else(context):
        return
    yield from _flags(text, start)
    says_variable = bool(_SAYS_VARIABLE.search(context + _headings(document, start)))
    for found in _VARIABLE.finditer(text):
        is_alone = not text[: found.start()].strip("$%{ ").removeprefix("export")
        is_documented = is_alone and (says_variable or text != found[0])
        yield Mention("environment variable", found[0], start + found.start(), is_documented)
    if (setting := _SETTING.match(text)) and not _FILE.search(setting[0]):
        is_compound = re.search(r"[_.A-Z]", setting[0]) is not None
        is_called_one = re.match(
            r"\W* (?:setting|option|key)\b", document.source[snippet.end : snippet.end + 20]
        )
        says_setting = _SAYS_SETTING.search(context + _headings(document, start))
        if is_compound or is_called_one or "-" in setting[0]:
            yield Mention("setting", setting[0], start, bool(is_called_one or (is_compound and says_setting)))


def _in_block(document: Document, block: CodeBlock) -> Iterator[Mention]:
    language = block.language.lower()
    found = list(_flags(block.text, 0)) if language in _SHELLS else []
    for name in _VARIABLE.finditer(block.text):
        # A script's own variables look the same, so only an export counts.
        is_exported = block.text.endswith("export ", 0, name.start()) and not _is_read(block.text, name[0])
        found.append(Mention("environment variable", name[0], name.start(), is_exported))
    if language in _CONFIGS:
        found += [Mention("setting", key[1], key.start(1), False) for key in _KEY.finditer(block.text)]
    # The block has lost its indentation, so a place is counted from the end of its line.
    inside = Lines(block.text)
    first = document.lines.number(block.start)
    for mention in found:
        line, col = inside.position(mention.start)
        if first + line - 1 <= len(document.lines):
            indent = len(document.lines.text(first + line - 1)) - len(inside.text(line))
            mention.start = document.lines.offset(first + line - 1, col + indent)
            if document.source.startswith(mention.name, mention.start):
                yield mention


def _flags(text: str, offset: int) -> Iterator[Mention]:
    for command in _COMMAND.finditer(text) if "--" in text else ():
        first = _PROGRAM.match(command[0])
        if first and not command[0].startswith("#"):
            program = "" if first[1].startswith(("-", "[")) else first[1].rpartition("/")[2]
            # What follows a lone `--` goes to another program.
            for flag in _FLAG.finditer(command[0].partition(" -- ")[0]):
                yield Mention("flag", flag[0], offset + command.start() + flag.start(), program=program)


def _is_read(script: str, name: str) -> bool:
    return f"${name}" in script or f"${{{name}" in script


def _context(document: Document, at: int) -> str:
    """The sentence, list item or table row around an offset, as it is written."""
    before = re.split(r"[.!?]\s|\n\s*(?:\n|[-*|#])", document.source[max(at - _REACH, 0) : at])[-1]
    return before + re.split(r"[.!?]\s|\n\s*(?:\n|[-*|#])", document.source[at : at + _REACH])[0]


def _headings(document: Document, at: int) -> str:
    """The title of the page and that of the section."""
    index = bisect_right(document.headings, at, key=lambda heading: heading.start)
    return "".join(f" {document.headings[i].title}" for i in (0, index - 1)) if index else ""


def _is_about_something_else(context: str) -> bool:
    words = set(re.findall(r"(?<![\w./-])[a-z][\w-]*", context.lower()))
    return bool(_SAYS_GONE.search(context) or (words & foreign.COMMANDS) - foreign.WORDS)
