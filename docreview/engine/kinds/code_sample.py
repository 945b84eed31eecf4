"""Flags JSON, YAML, TOML, XML and Python samples that don't parse."""

from collections.abc import Iterator
from importlib import import_module

from docreview.core.errors import UnreadableError
from docreview.engine.check import Check, Hit, Undecided
from docreview.markup.document import CodeBlock, Document
from docreview.markup.site import Site

_LANGUAGES = {
    "json": "JSON",
    "yaml": "YAML",
    "yml": "YAML",
    "toml": "TOML",
    "xml": "XML",
    "python": "Python",
    "python3": "Python",
    "py": "Python",
    "py3": "Python",
}


class Kind(Check, kw_only=True):
    def page(self, document: Document, site: Site) -> Iterator[Hit | Undecided]:
        for block in document.code_blocks:
            if language := _LANGUAGES.get(block.language.lower()):
                try:
                    yield from _check(document, block, language)
                except (RecursionError, MemoryError, UnreadableError):
                    yield Undecided("the sample is nested too deeply to parse", block.start)


def _check(document: Document, block: CodeBlock, language: str) -> Iterator[Hit]:
    from textwrap import dedent

    from docreview.engine.samples import deliberate

    name = language.lower()
    text = deliberate.without_callouts(dedent(block.text).rstrip())
    fault = import_module(f"docreview.engine.samples.{name}_").fault(text)
    if not fault or deliberate.is_sketch(text, name) or deliberate.is_meant_to_fail(document, block):
        return
    sample_lines = text.split("\n")
    index = min(fault.line, len(sample_lines)) - 1
    number = min(document.lines.number(block.start) + index, len(document.lines))
    line = document.lines.text(number)
    start = document.lines.offset(number) + max(line.find(sample_lines[index].strip()), 0)
    end = max(document.lines.offset(number) + len(line.rstrip()), start)
    problem = fault.problem[0].lower() + fault.problem[1:].rstrip(".?")
    yield Hit(
        start, end, values={"language": language, "problem": problem}, context=f"{problem}\0{line.strip()}"
    )
