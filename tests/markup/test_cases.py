"""Small pages in every format, each with its complete list of findings. The cases are model-labelled."""

import json
from pathlib import Path

import pytest

from docreview.core.text import decode
from tests.support.scanning import scan_text

RULES = ["future-tense", "passive-voice", "sentence-length", "placeholder"]
CASES = [json.loads(line) for line in (Path(__file__).parent / "cases.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_findings_are_exact(case):
    result = scan_text(decode(case["content"].encode()), RULES, case["filename"])
    expected = sorted(case["expect"], key=lambda hit: (hit["line"], hit["col"]))
    assert not result.skipped
    assert [(hit.rule, hit.line, hit.col) for hit in result.findings] == [
        (hit["rule"], hit["line"], hit["col"]) for hit in expected
    ]
    for found, hit in zip(result.findings, expected, strict=True):
        assert found.match.startswith(hit["match"])
