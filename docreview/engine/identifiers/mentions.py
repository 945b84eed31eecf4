"""The flags, environment variables and settings that a page names."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from docreview.core.text import Lines
from docreview.engine.identifiers import foreign
from docreview.engine.identifiers.context import Context
from docreview.markup.document import CodeBlock, Document, Snippet

IdentifierKind = Literal["flag", "environment variable", "setting"]

_FLAG = re.compile(r"(?<![\w/=-])--[a-zA-Z][a-zA-Z0-9]++(?:[-_][a-zA-Z0-9]+)*+(?![-_]?[*<{]|-)")
_VARIABLE = re.compile(r"(?<![\w<./-])[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)++(?![\w*<>{]|\.\w)")
_SETTING = re.compile(r"[a-z][a-zA-Z0-9]*(?:[-_.][a-zA-Z][a-zA-Z0-9]*)*+(?=$| ?=[^=]|: )")
_KEY = re.compile(r"""(?m)^[ \t{-]*["']?([a-z][\w.-]*)["']? *[:=]""")
_COMMAND = re.compile(r"(?:\\\n|[^\n|;&#`(])+|#.*")
_PROGRAM = re.compile(
    r"[\s\\]*(?:(?:[$%>]|sudo|time|env|exec|\w+=\S*|python3? -m|npx|uvx|\w+ run(?= \w+ )) +)*(\S+)"
)
_FILE = re.compile(
    r"\.(?:ya?ml|json|toml|ini|cfg|conf|xml|md|txt|py|[jt]sx?|go|rs|sh|html|log|lock|com|org|io|pem)$"
)
# These pages are about other releases than the one in the source.
_HISTORY = re.compile(
    r"(?i)(?:up|down)grad|migrati|release[-_s]|whats[-_]?new|(?:^|/)(?:blog|history|versioned_docs)/"
)
_SHELLS = frozenset(["", "sh", "bash", "zsh", "shell", "console", "shell-session", "terminal", "powershell"])
_CONFIGS = frozenset(["yaml", "yml", "toml", "json", "ini", "properties", "env", "dotenv"])


class Mention(Struct):
    kind: IdentifierKind
    name: str
    start: int
    # The page presents it as an identifier. Otherwise it only looks like one.
    is_documented: bool = True
    # The command that a flag is passed to, if the page shows it.
    program: str = ""
    is_in_sample: bool = False


def mentions(document: Document) -> list[Mention]:
    """Without those of other software, and those that the page says are gone."""
    if _HISTORY.search(document.path):
        return []
    found = [mention for block in document.code_blocks for mention in _in_block(document, block)]
    for snippet in document.inline_code:
        found += _in_inline_code(document, snippet)
    found += _in_prose(document)
    # A flag on its own belongs to the command that the page passes it to, or is named after.
    programs = {mention.name: mention.program for mention in found if mention.program}
    subject = _subject(document)
    for mention in found:
        if mention.kind == "flag" and not mention.program:
            mention.program = programs.get(mention.name, subject)
    return [m for m in found if m.program not in foreign.COMMANDS and not foreign.is_foreign(m.name)]


def _subject(document: Document) -> str:
    """The command that is the page's whole title."""
    title = document.headings[0].title.lower() if document.headings else ""
    scripts = (block.text for block in document.code_blocks)
    is_run = re.fullmatch(r"[\w-]+", title) and any(
        re.search(rf"(?m)^(?:\$ )?{title}\S* ", s) for s in scripts
    )
    return title if is_run else ""


def _in_prose(document: Document) -> Iterator[Mention]:
    patterns: dict[IdentifierKind, re.Pattern[str]] = {"flag": _FLAG, "environment variable": _VARIABLE}
    for kind, pattern in patterns.items():
        for found in pattern.finditer(document.prose):
            start, end = document.source_range(*found.span())
            context = Context(document, start, end)
            if document.source[start:end] == found[0] and not context.disowns_it():
                yield Mention(kind, found[0], start, kind == "flag" or context.says_variable())


def _in_inline_code(document: Document, snippet: Snippet) -> Iterator[Mention]:
    start = document.source.find(snippet.text, snippet.start, snippet.end)
    context = Context(document, snippet.start, snippet.end)
    found = list(_in_code(snippet.text, start, context)) if start >= 0 else []
    if found and not context.disowns_it():
        yield from found


def _in_code(text: str, start: int, context: Context) -> Iterator[Mention]:
    yield from _flags(text, start)
    for found in _VARIABLE.finditer(text):
        comes_first = found.start() < 10 and not text[: found.start()].strip("$%{ ").removeprefix("export")
        is_documented = comes_first and (
            text != found[0] or context.says_variable() or context.says_setting(False)
        )
        yield Mention("environment variable", found[0], start + found.start(), is_documented)
    if (setting := _SETTING.match(text)) and not _FILE.search(setting[0]):
        if context.calls_it_setting():
            yield Mention("setting", setting[0], start)
        elif re.search(r"[-_.A-Z]", setting[0]):
            yield Mention("setting", setting[0], start, context.says_setting(has_value=text != setting[0]))


def _in_block(document: Document, block: CodeBlock) -> Iterator[Mention]:
    language = block.language.lower()
    found = list(_flags(block.text, 0)) if language in _SHELLS else []
    for name in _VARIABLE.finditer(block.text) if language in _SHELLS | _CONFIGS else ():
        # A script's own variables look the same, so only an export counts.
        is_exported = block.text.endswith("export ", 0, name.start()) and not _is_read(block.text, name[0])
        found.append(Mention("environment variable", name[0], name.start(), is_exported))
    if language in _CONFIGS:
        found += [Mention("setting", key[1], key.start(1), False) for key in _KEY.finditer(block.text)]
    # The block has lost its indentation, so a place is counted from the end of its line.
    inside = Lines(block.text)
    first = document.lines.number(block.start)
    for mention in found:
        mention.is_in_sample = True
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
