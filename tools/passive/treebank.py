"""Reads CoNLL-U files as sentences whose passives have offsets in the text."""

import gzip
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from docreview.core.text import straighten


class Sentence(Struct):
    text: str
    genre: str
    # For each passive: where its auxiliary starts, and where its participle ends.
    passives: list[tuple[int, int]]
    # Each word in lower case, with its Penn Treebank tag.
    tags: list[tuple[str, str]] = []


def read_treebank(path: Path) -> Iterator[Sentence]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    for block in straighten(data.decode()).strip().split("\n\n"):
        lines = block.split("\n")
        notes = dict(line[2:].partition(" = ")[::2] for line in lines if line.startswith("# "))
        rows = [row for line in lines if (row := line.split("\t"))[0].isdigit()]
        genre = notes.get("sent_id", path.stem).partition("-")[0]
        tags = [(row[1].lower(), row[4]) for row in rows]
        yield Sentence(notes["text"], genre, _passives(notes["text"], rows), tags)


def _passives(text: str, rows: list[list[str]]) -> list[tuple[int, int]]:
    spans = {}
    end = 0
    for number, form, *_ in rows:
        start = text.index(form, end)
        end = start + len(form)
        spans[number] = start, end
    return [(spans[row[0]][0], spans[row[6]][1]) for row in rows if row[7] == "aux:pass" and row[6] in spans]
