"""Write docs/schemas/ from the structs that read the config and rules, and write the artifacts."""

import json
from pathlib import Path

import msgspec

from docreview.config.settings import Settings
from docreview.core.findings import ScanResult
from docreview.engine.rule import Definition
from docreview.evidence.artifacts import Completion, Gate, Preflight, Tickets
from docreview.review.replies import Reply

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "schemas"
SHAPES = {
    "config": Settings,
    "rule": Definition,
    "scan": ScanResult,
    "preflight": Preflight,
    "tickets": Tickets,
    "gate": Gate,
    "completion": Completion,
    "answer-batch": list[Reply],
}


def schema_text(name: str) -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(SHAPES[name])}
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for name in SHAPES:
        (FOLDER / f"{name}.json").write_text(schema_text(name), encoding="utf-8")
