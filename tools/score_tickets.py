"""Scores requirement extraction and verdicts on labelled tickets.

Usage: python tools/score_tickets.py [--faults] CASES.jsonl...
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from docreview.completeness.verdicts import judge
from docreview.config.settings import Settings
from docreview.core.changes import FileChange
from docreview.core.trees import MemoryTree
from docreview.evidence.tickets import Requirement, Ticket
from docreview.git.diff import mark_lines
from docreview.markup.site import Comparison, Site
from docreview.tickets.extraction.requirements import fill_in

Case = dict[str, Any]
# The share of a label's words that a row must hold to stand for it.
MATCH = 0.8


def comparison_of(before: dict[str, str], after: dict[str, str]) -> Comparison:
    base, head = MemoryTree(before), MemoryTree(after)
    files = [
        FileChange(path if path in after else None, path if path in before else None)
        for path in sorted({*before, *after})
        if before.get(path) != after.get(path)
    ]
    mark_lines(files, base, head)
    return Comparison(Site(base, Settings()), Site(head, Settings()), files)


def rows_of(case: Case) -> list[Requirement]:
    ticket = Ticket(ref=case["id"], source="file", **case["ticket"])
    fill_in(ticket)
    return judge([ticket], comparison_of(case["before"], case["after"]))


def row_for(label: str, rows: list[Requirement]) -> Requirement | None:
    wanted = _words(label)
    matching = [row for row in rows if len(wanted & _words(row.text)) >= MATCH * len(wanted)]
    return min(matching, key=lambda row: len(wanted ^ _words(row.text)), default=None)


def outcomes(case: Case) -> Iterator[tuple[str, bool, str]]:
    """Each measure that a label counts towards, whether it is met, and a line on the label."""
    rows = rows_of(case)
    for decoy in case["not_requirements"]:
        yield "decoys extracted", row_for(decoy, rows) is not None, decoy
    for label in case["requirements"]:
        row = row_for(label["text"], rows)
        verdict = row and row.verdict
        line = f"[{label['kind']}] {label['text']} => {verdict}: {row and row.reason}"
        yield "requirements extracted", row is not None, line
        if label["covered"]:
            paths = [passage.path for passage in row.evidence] if row else []
            yield "covered ones confirmed", verdict == "covered", line
            yield "wrongly missing", verdict == "missing", line
            yield "right file cited", label["evidence_path"] in paths, line
        else:
            yield "wrongly covered", verdict == "covered", line
            yield "uncovered ones called missing", verdict == "missing", line


def score(cases: Iterable[Case], *, show_faults: bool = False) -> dict[str, tuple[int, int]]:
    hits: Counter[str] = Counter()
    totals: Counter[str] = Counter()
    for case in cases:
        for measure, is_hit, line in outcomes(case):
            hits[measure] += is_hit
            totals[measure] += 1
            if show_faults and is_hit == measure.startswith(("wrongly", "decoys")):
                print(f"{measure}: {case['id']} {line}")
    return {measure: (hits[measure], totals[measure]) for measure in sorted(totals)}


def read_cases(path: str) -> list[Case]:
    with open(path, encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", metavar="CASES.jsonl")
    parser.add_argument("--faults", action="store_true", help="list each label that counts against a measure")
    options = parser.parse_args()
    for path in options.paths:
        print(path)
        for measure, (hits, total) in score(read_cases(path), show_faults=options.faults).items():
            print(f"  {measure:30} {hits:3} of {total:3}  {hits / total:4.0%}")


if __name__ == "__main__":
    main()
