"""Turn a folder of one corpus into plain text with one paragraph a line, for label.py."""

import argparse
import html
import re
from collections.abc import Iterator
from pathlib import Path

from docreview.core.text import one_line
from docreview.markup.document import OPAQUE


def rejoin(tokens: str) -> str:
    """Undo a corpus's splitting of punctuation and contractions."""
    return re.sub(r" (?=[,.;:?!)%]|n't\b|'(?:s|re|m|ve|ll|d)\b)|(?<=[($]) ", "", one_line(tokens))


def read_tagged(text: str) -> Iterator[str]:
    """MASC: each word has its tag after an underscore, and a sentence can span lines."""
    for paragraph in text.split("\n\n"):
        yield rejoin(re.sub(r"_[^\s_]+(?!\S)", "", paragraph))


def read_wikitext(text: str) -> Iterator[str]:
    for line in text.splitlines():
        yield rejoin(re.sub(r" @(.)@ ", r"\1", line).replace("<unk>", "Name"))


def read_html(text: str) -> Iterator[str]:
    for paragraph in re.findall(r'(?s)<p>(.*?)</p>|<div class="para">(.*?)</div>', text):
        prose = re.sub(r"(?s)<code\b.*?</code>", OPAQUE, "".join(paragraph))
        yield one_line(html.unescape(re.sub(r"<[^>]*>", "", prose)))


def read_wrapped(text: str) -> Iterator[str]:
    return map(one_line, text.split("\n\n"))


READERS = {"tagged": read_tagged, "wikitext": read_wikitext, "html": read_html, "wrapped": read_wrapped}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("format", choices=READERS)
    parser.add_argument("output", type=Path)
    parser.add_argument("files", nargs="+", type=Path)
    arguments = parser.parse_args()
    texts = (path.read_text(encoding="utf-8", errors="replace") for path in sorted(arguments.files))
    paragraphs = (paragraph for text in texts for paragraph in READERS[arguments.format](text))
    arguments.output.write_text("\n".join(filter(None, paragraphs)), encoding="utf-8")


if __name__ == "__main__":
    main()
