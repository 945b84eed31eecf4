"""Compares the CPU time of judging 50 requirements with that of scanning a 5,000-line change.

Usage: python -m tools.time_verdicts FOLDER CASES.jsonl

The change adds the Markdown pages under FOLDER, up to that many lines.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

from docreview.completeness.verdicts import judge
from docreview.config.load import load_config
from docreview.core.trees import MemoryTree
from docreview.engine.changes import scan_change
from docreview.evidence.tickets import Ticket
from docreview.markup.site import Comparison
from docreview.project.rules import load_rules
from tools.score_tickets import comparison_of, read_cases

LINES = 5000
REQUIREMENTS = 50
RUNS = 5


def pages_under(folder: Path) -> dict[str, str]:
    pages, lines = {}, 0
    for path in sorted(folder.rglob("*.md")):
        if lines < LINES:
            text = pages[path.relative_to(folder).as_posix()] = path.read_text(encoding="utf-8")
            lines += text.count("\n")
    return pages


def least_time(job: Callable[[Comparison], object], pages: dict[str, str]) -> float:
    """Each run parses the pages anew."""
    times = []
    for _ in range(RUNS):
        comparison, start = comparison_of({}, pages), time.process_time()
        job(comparison)
        times.append(time.process_time() - start)
    return min(times)


def main(folder: str, cases: str) -> None:
    pages = pages_under(Path(folder))
    texts = [label["text"] for case in read_cases(cases) for label in case["requirements"]]
    tickets = [Ticket(ref="ticket", source="file", requirements=texts[:REQUIREMENTS])]
    rules = load_rules(load_config(MemoryTree({})), reviewing=True)
    scanning = least_time(lambda comparison: scan_change(rules, comparison), pages)
    judging = least_time(lambda comparison: judge(tickets, comparison), pages)
    print(f"scan {scanning:.3f} s, verdicts {judging:.3f} s: {judging / scanning:.2f} scans")


if __name__ == "__main__":
    main(*sys.argv[1:])
