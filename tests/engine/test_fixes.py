"""Properties that hold for any page, checked on seeded random ones."""

import random
import textwrap

import pytest

from docreview.config.load import load_config
from docreview.core.errors import UnreadableError
from docreview.core.text import Lines, unify_newlines
from docreview.core.trees import MemoryTree
from docreview.engine.fixes import fix_text
from docreview.engine.scanner import Scanner
from docreview.markup.site import Site
from docreview.project.rules import load_rules

CONFIG = "terms = {whitelist = 'allowlist', Kafka = 'Apache Kafka'}"
SENTENCES = [
    "The café 🍜 will open in order to serve you.",
    "You’ll see the the the menu.",
    "It will be able to utilize a whitelist.",
    "Set the flag to true prior to the start.",
    "Simply start Kafka, the fastest broker.",
    "The nodes won't be stopped by the KMS.",
    "The limit is TBD.",
    "Use this powerful 菜单 feature, e.g. for v1.2.",
    "It reads the file, sorts the lines, drops the blank ones, counts the rest, and sends them all"
    " to the server in one small batch.",
]
WORDING_RULES = (
    "wordy filler hype repeated-word undefined-acronym future-tense placeholder superlative boolean"
    " forbidden-term sentence-length paragraph-length"
).split()
INDENTS = {
    "page.md": [("", ""), ("- ", "  "), ("> ", "> ")],
    "page.rst": [("", ""), ("* ", "  "), (".. note:: ", "   ")],
    "page.adoc": [("", ""), ("* ", "")],
    "page.txt": [("", "")],
}
PAGES = [(path, seed) for path in INDENTS for seed in range(15)]


def make_scanner(files):
    tree = MemoryTree(files)
    config = load_config(tree)
    select = WORDING_RULES if len(files) == 1 else ["swap"]
    return Scanner(load_rules(config, select), Site(tree, config.settings), named=list(INDENTS))


@pytest.fixture(scope="module")
def scanner():
    return make_scanner({"docreview.toml": CONFIG})


def random_page(path, seed, width=None):
    chance = random.Random(seed)
    blocks = []
    for _ in range(6):
        first, others = chance.choice(INDENTS[path])
        text = " ".join(chance.sample(SENTENCES, chance.randint(1, 4)))
        wrap = chance.randint(25, 90)
        blocks.append(textwrap.fill(text, width or wrap, initial_indent=first, subsequent_indent=others))
    return "\n\n".join(blocks) + "\n"


def fix(scanner, path, text):
    return fix_text(scanner, path, text, scanner.scan(path, unify_newlines(text)).findings)


@pytest.mark.parametrize(("path", "seed"), PAGES)
def test_positions_point_at_their_match(scanner, path, seed):
    text = random_page(path, seed)
    lines = Lines(text)
    result = scanner.scan(path, text)
    assert result.findings and not result.skipped
    for found in result.findings:
        assert (
            text[lines.offset(found.line, found.col) : lines.offset(found.end_line, found.end_col)]
            == found.match
        )
        assert found.match[0].isalnum()


@pytest.mark.parametrize(("path", "seed"), PAGES)
def test_reflowing_changes_no_fingerprint(scanner, path, seed):
    narrow, wide = (scanner.scan(path, random_page(path, seed, width)).findings for width in (30, 500))
    assert sorted(found.fingerprint for found in narrow) == sorted(found.fingerprint for found in wide)


@pytest.mark.parametrize(("path", "seed"), PAGES)
def test_fixing_is_idempotent_and_keeps_each_line_ending(scanner, path, seed):
    chance = random.Random(seed)
    lines = random_page(path, seed).splitlines()
    text = "".join(line + chance.choice(["\n", "\r\n"]) for line in lines)
    once, edits = fix(scanner, path, text)
    assert edits and once != text
    assert fix(scanner, path, once) == (once, 0)
    assert [line.endswith("\r") for line in once.split("\n")] == [
        line.endswith("\r") for line in text.split("\n")
    ]


def with_swaps(swaps):
    rule = "id='swap'\ndimension='style'\nkind='substitution'\nmessage='m'\nfix='f'\noptions.swap=" + swaps
    return make_scanner({"docreview.toml": "", "docreview-rules/swap.toml": rule})


def test_suggestions_that_undo_each_other_are_refused():
    with pytest.raises(UnreadableError, match="undoing each other"):
        fix(with_swaps("{grey='gray', gray='grey'}"), "page.md", "It is grey.")


def test_a_suggestion_that_turns_into_markup_is_refused():
    with pytest.raises(UnreadableError, match="change its markup"):
        fix(with_swaps("{firstly='1.'}"), "page.md", "firstly stop it.")
