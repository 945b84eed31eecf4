"""Seeded fuzzing for markup readers, and the properties that every Document has."""

import random

from docreview.core.errors import UnreadableError
from docreview.markup.document import OPAQUE
from docreview.markup.formats import read_document

# No escape or entity spells this word, so wherever the prose has it, the source must too.
PROBE = "zqxj"
_COMMON = [
    PROBE,
    f" {PROBE} ",
    f"The {PROBE} runs. ",
    " ",
    "  ",
    "    ",
    "\t",
    "\n",
    "\n",
    "\n\n",
    "é",
    "尺",
    "🎉",
]


def fuzz(path, fragments, *, seed=0, rounds=500, wrap=lambda text: text):
    """Read random mixes of the fragments. `wrap` turns a mix into a file. A refusal is no failure."""
    chance = random.Random(seed)
    read = 0
    for _ in range(rounds):
        parts = [chance.choice(chance.choice([fragments, _COMMON])) for _ in range(chance.randint(1, 40))]
        source = wrap("".join(parts))
        try:
            check_document(read_document(path, source))
            read += 1
        except Exception as error:
            if isinstance(error, UnreadableError) and "bug in docreview" not in str(error):
                continue
            error.add_note(f"source: {source!r}")
            raise
    assert read > rounds // 10, "nearly every input was refused, so little was tested"


def check_document(document):
    _check_blocks(document)
    _check_prose_offsets(document)
    parts = [*document.headings, *document.links, *document.anchors, *document.inline_code]
    for part in [*parts, *document.code_blocks, *document.comments, *document.problems]:
        assert 0 <= part.start <= part.end <= len(document.source), part
    for span in document.spans:
        assert 0 <= span.prose_start < span.prose_end <= len(document.prose), span


def _check_blocks(document):
    texts = [document.prose[block.prose_start : block.prose_end] for block in document.blocks]
    assert texts == [line for line in document.prose.split("\n") if line]
    assert document.offsets.length == len(document.prose)


def _check_prose_offsets(document):
    seen = set()
    for offset, character in enumerate(document.prose):
        if character.isspace():
            continue
        start, end = document.source_range(offset, offset + 1)
        assert 0 <= start <= end <= len(document.source), (offset, character)
        if character != OPAQUE and end - start == 1:
            assert document.source[start] == character, (offset, character)
        if document.prose.startswith(PROBE, offset):
            assert document.source[start] == PROBE[0], offset
            assert start not in seen, f"the word at {start} is read twice"
            seen.add(start)
