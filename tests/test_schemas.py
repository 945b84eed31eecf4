import json
import tomllib
from pathlib import Path

import jsonschema
import pytest

from tools.write_schemas import FOLDER, SHAPES, schema_text

ROOT = Path(__file__).parent.parent


def validate(value, name):
    jsonschema.validate(value, json.loads((FOLDER / f"{name}.json").read_bytes()))


@pytest.mark.parametrize("name", SHAPES)
def test_the_published_schema_is_current(name):
    assert (FOLDER / f"{name}.json").read_text(encoding="utf-8") == schema_text(name)


def test_real_output_fits_its_schema(hosted):
    hosted.github.add_issue(88, "Limits", "- Explain the limits.\n")
    hosted.open_pull(7, {"a.md": "It will take 5 s.\n\nTBD\n", "CHANGELOG.md": "New.\n"}, body="Fixes #88")
    hosted.run("run", "7")
    batch = [{"item": "R1", "raise": True}, {"rule": "placeholder", "dismiss": "A draft."}]
    validate(batch, "answer-batch")
    hosted.run("answer", "7", "--batch", "-", input=json.dumps(batch))
    hosted.run("answer", "7", "--rule", "future-tense", "--raise")
    hosted.run("complete", "7")
    for name in ("preflight", "tickets", "gate", "completion"):
        validate(json.loads(hosted.read(f".docreview/PR-7-{name}.json")), name)
    validate(hosted.json("scan"), "scan")


def test_real_rules_and_config_fit_and_a_misspelt_key_does_not():
    for path in ROOT.glob("scans/*/*.toml"):
        validate(tomllib.loads(path.read_text(encoding="utf-8")), "rule")
    validate(tomllib.loads((ROOT / "docreview.toml").read_text(encoding="utf-8")), "config")
    with pytest.raises(jsonschema.ValidationError):
        validate({"exlude": []}, "config")
