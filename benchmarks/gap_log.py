"""Times `gaps list` and `gaps triage` on a log of 10,000 gaps, against an empty log.

Usage: python benchmarks/gap_log.py [--keep FOLDER]

Each figure is the least CPU time of seven runs. The repository has no remote, so no time goes to the
network, which would hide the cost of the log.
"""

import argparse
import datetime
import os
import random
import subprocess
import tempfile

from docreview.core.findings import DIMENSIONS
from docreview.english.words import word_list
from docreview.gaps.entries import Entry, today
from docreview.gaps.log import editing
from docreview.gaps.records import SCHEMA, CommentRead, Draft, Sample
from docreview.project.workspace import Workspace

GAPS = 10_000
COMMANDS = ["list", "list --format json", "triage", "triage --format json"]


def fill(root, *, with_evidence):
    """All gaps are open. Half quote a phrase, and the others must be grouped by their words."""
    chance = random.Random(1)
    words = sorted(word_list("style/verbs.txt"))
    with editing(Workspace(root)) as ledger:
        for number in range(GAPS):
            date = str(datetime.date.fromisoformat(today()) - datetime.timedelta(chance.randrange(700)))
            phrase = " ".join(chance.sample(words, 2)) if number % 2 else ""
            text = (f'"{phrase}" ' if phrase else "") + " ".join(chance.sample(words, 8))
            gap = ledger.append(Entry(date, f"PR-{number // 3 + 1}", chance.choice(DIMENSIONS), text, "open"))
            if with_evidence:
                ledger.note(_evidence(gap, number, phrase))


def _evidence(gap, number, phrase):
    return CommentRead(
        schema=SCHEMA,
        date=gap.opened,
        read_on=gap.opened,
        comment=f"inline-{number}",
        ref=gap.ref,
        url=f"https://example.com/acme/docs/pull/1#discussion_r{number}",
        verdict="gap",
        dimension=gap.dimension,
        gap=gap.id,
        sample=Sample(f"Then {phrase} the server.", "docs/page.md", draft=Draft("term", phrase)),
    )


def cpu_seconds(root, command):
    before = os.times()
    subprocess.run(
        ["docreview", "gaps", *command.split()], cwd=root, input=b"q\n", capture_output=True, check=True
    )
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def measure(folder):
    roots = [os.path.join(folder, name) for name in ("empty", "lines", "evidence")]
    for root in roots:
        subprocess.run(["git", "init", "--quiet", root], check=True)
    fill(roots[1], with_evidence=False)
    fill(roots[2], with_evidence=True)
    for command in COMMANDS:
        runs = [[cpu_seconds(root, command) for root in roots] for _ in range(7)]
        empty, lines, evidence = map(min, zip(*runs, strict=True))
        ratios = f"lines {lines / empty:.1f}x, with evidence {evidence / empty:.1f}x"
        print(f"gaps {command}: empty {empty:.2f} s, {ratios}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", metavar="FOLDER", help="build the repositories here, and leave them")
    with tempfile.TemporaryDirectory() as scratch:
        measure(parser.parse_args().keep or scratch)
