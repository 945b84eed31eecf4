import json
import subprocess
import sys

import pytest
import yaml

from docreview.core.errors import NotDocumentationError, UnreadableError
from docreview.markup.formats import read_document
from tests.support.fuzzing import fuzz
from tests.support.prose import prose_of
from tests.support.scanning import scan_text

HEAD = "openapi: 3.1.0\ninfo:\n  title: 尺寸 🎉\n"


@pytest.mark.parametrize(
    ("scalar", "prose"),
    [
        ("It is TBD # no", "It is TBD"),
        ("It is\n    still TBD", "It is still TBD"),
        ("\n    One.\n\n\n    TBD", "One. / TBD"),
        ("'It''s\n    ''so'' far TBD'", "It's 'so' far TBD"),
        (r'"\"\xe9\u00e9\U0001F389\"\n\nTBD"', '"éé🎉" / TBD'),
        (r'"\ud83c\udf89 TBD"', "🎉 TBD"),
        ('"It is wr\\\n    apped\\\n    \\ TBD"', "It is wrapped TBD"),
        ("| # no\n    # Top\n\n    ```\n    code\n    ```\n    - `a` *TBD*\n", "Top / □ TBD"),
        ("|\n    One.\n\n        code\n\n    TBD\n", "One. / TBD"),
        ("|2-\n      It is\n    TBD\n", "It is TBD"),
        (">+\n\n    It is\n    `a\n    b`.\n\n\n    TBD\n\n", "It is □. / TBD"),
        (">\n    One line\n\n    then TBD\n", "One line then TBD"),
        ("&name !!str TBD\n  summary: *name", "TBD"),
    ],
)
def test_each_scalar_style(scalar, prose):
    source = f"{HEAD}  description: {scalar}\n"
    assert prose_of("api.yaml", source) == prose
    [finding] = scan_text(source, ["placeholder"], "api.yaml").findings
    before = source[: source.index("TBD")].split("\n")
    assert (finding.line, finding.col) == (len(before), len(before[-1]) + 1)


NO = {"description": "no", "summary": "no"}
SCHEMA = {
    "description": "A",
    "example": NO,
    "examples": [NO],
    "default": NO,
    "enum": [NO],
    "x-example": NO,
    "properties": {
        "example": {"description": "B"},
        "description": {"description": "C", "example": "no"},
        "properties": {"example": NO},
    },
}
OPERATION = {
    "summary": "D",
    "operationId": "no",
    "parameters": [{"description": "E", "examples": {"one": {"summary": "F", "value": NO}}}],
    "responses": {"default": {"description": "G", "examples": {"application/json": NO}}},
}
API = {"components": {"schemas": {"value": SCHEMA}}, "paths": {"/a": {"get": OPERATION}}, "swagger": "2.0"}


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("api.yaml", yaml.safe_dump(json.loads(json.dumps(API)), sort_keys=False)),
        ("api.yml", json.dumps(API)),
        ("API.JSON", json.dumps(API, indent="\t")),
    ],
)
def test_sample_data_is_not_prose(path, source):
    assert prose_of(path, source) == "A / B / C / D / E / F / G"


def test_a_yaml_comment_suppresses_a_finding():
    source = f"{HEAD}  # docreview-disable-next-line\n  summary: TBD\n  description: TBD\n"
    assert [finding.line for finding in scan_text(source, ["placeholder"], "api.yaml").findings] == [6]


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("action.yml", "description: It will run.\n"),
        ("config.yaml", "tools:\n  openapi: 3.0.0\ndescription: {{ broken\n"),
        ("config.yaml", "openapi: specs/api.yaml\n"),
        ("package.json", '{"description": "x", "dependencies": {"swagger": "2.0.1"}} // broken'),
    ],
)
def test_other_files_are_not_documentation(path, source):
    with pytest.raises(NotDocumentationError):
        read_document(path, source)


def test_other_files_do_not_load_the_yaml_parser():
    script = (
        "import sys, contextlib; from docreview.markup.openapi import read\n"
        "with contextlib.suppress(Exception): read('a.yml', 'description: x')\n"
        "sys.exit('yaml' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_broken_yaml_names_the_line():
    with pytest.raises(UnreadableError, match=r"not valid YAML.*line 4"):
        read_document("api.yaml", f"{HEAD}  description: a: b\n")


def test_an_alias_bomb_is_refused():
    levels = [f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)]
    with pytest.raises(UnreadableError, match="aliases expand"):
        read_document("api.yaml", f"{HEAD}a0: &a0 [x]\n" + "".join(levels))


FRAGMENTS = ['"', "'", "\\", "`", "*", "# ", "- ", ": ", "[a](b)", "```", "&amp;", "\u2028", "\x85", "\xa0"]


@pytest.mark.parametrize("style", [None, '"', "'", "|", ">"])
def test_fuzz_each_scalar_style(style):
    def wrap(text):
        options = {"default_style": style, "width": 20, "allow_unicode": bool(len(text) % 2)}
        return HEAD + yaml.safe_dump({"tags": [{"description": text}]}, **options)

    fuzz("api.yaml", FRAGMENTS, wrap=wrap, rounds=200)


def test_fuzz_the_yaml():
    fragments = [*FRAGMENTS, *"[]{}|>?!,", "&a ", "*a ", "\nsummary: ", "\n---\n", r"\ud83c"]
    fuzz("api.yaml", fragments, wrap=lambda text: f"{HEAD}  description: {text[:30]}", rounds=1000)
