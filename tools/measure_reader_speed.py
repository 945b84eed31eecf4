"""Prints how many words a second each format scans, against Markdown.

    python tools/measure_reader_speed.py FOLDER...

The rules are the default ones that need only the page. The time is CPU time, the best of five passes.
A word is what lies between spaces in the file. The second ratio counts only the words of the prose.
The Markdown pages are also measured as notebooks, one cell a section, and as plain text, and the
OpenAPI descriptions in JSON also as YAML.
"""

import json
import re
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from textwrap import fill

import yaml

from docreview.config.load import load_config
from docreview.core.errors import UnreadableError
from docreview.core.text import decode
from docreview.core.trees import MemoryTree
from docreview.engine.scanner import Scanner
from docreview.markup.document import Document
from docreview.markup.formats import format_of, read_document
from docreview.markup.site import Site
from docreview.project.rules import load_rules

PAGES_OF_EACH_FORMAT = 300


def documents(folders: list[str]) -> Iterator[Document]:
    for path in [path for folder in folders for path in sorted(Path(folder).rglob("*.*"))]:
        if path.is_file() and format_of(path.name):
            with suppress(UnreadableError):
                document = read_document(path.name, decode(path.read_bytes()))
                yield document
                yield from (read_document(*other) for other in conversions(document))


def conversions(document: Document) -> Iterator[tuple[str, str]]:
    if document.format == "markdown":
        sections = re.split(r"\n(?=## )", document.source)
        cells = [{"cell_type": "markdown", "source": text.splitlines(keepends=True)} for text in sections]
        yield "page.ipynb", json.dumps({"cells": cells}, indent=1)
        yield "page.txt", "\n\n".join(map(fill, document.prose.split("\n")))
    elif document.format == "openapi" and document.path.endswith(".json"):
        yield "api.yaml", yaml.safe_dump(json.loads(document.source))


def seconds_to_scan(pages: list[Document]) -> float:
    tree = MemoryTree({})
    config = load_config(tree)
    scanner = Scanner(load_rules(config, ["clarity", "readability", "style"]), Site(tree, config.settings))
    start = time.process_time()
    for page in pages:
        scanner.scan("page" + Path(page.path).suffix, page.source)
    return time.process_time() - start


def main() -> None:
    by_suffix: dict[str, list[Document]] = defaultdict(list)
    for document in documents(sys.argv[1:]):
        pages = by_suffix[Path(document.path).suffix]
        if len(pages) < PAGES_OF_EACH_FORMAT:
            pages.append(document)
    passes = [{suffix: seconds_to_scan(pages) for suffix, pages in by_suffix.items()} for _ in range(5)]
    rates = {}
    for suffix, pages in by_suffix.items():
        seconds = min(times[suffix] for times in passes)
        counts = [(len(page.source.split()), len(page.prose.split())) for page in pages]
        rates[suffix] = [sum(words) / seconds for words in zip(*counts, strict=True)]
    print("| Files | Count | Words a second | Against Markdown | By prose words |\n|---|--:|--:|--:|--:|")
    for suffix, (rate, prose_rate) in rates.items():
        ratios = f"{rate / rates['.md'][0]:.2f}× | {prose_rate / rates['.md'][1]:.2f}×"
        print(f"| `{suffix}` | {len(by_suffix[suffix])} | {round(rate, -3):,.0f} | {ratios} |")


if __name__ == "__main__":
    main()
