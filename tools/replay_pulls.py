"""Replay real pull requests through run, answer, complete and post, on the fake GitHub.

    python -m tools.replay_pulls MIRROR... --count 20 --out FOLDER

Each MIRROR is a clone that carries refs/pull/*. The `docreview` on PATH is what runs. Every report is
kept in FOLDER, and every finding of severity `error` is printed for a person to judge.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from docreview.core.text import Lines, decode
from docreview.git.repo import Repo
from tests.support.github.server import FakeGitHub
from tests.support.sandbox import Sandbox

PAGES = (".md", ".mdx", ".rst", ".adoc")


class Replay:
    def __init__(self, mirror: Path, out: Path) -> None:
        self.out = Sandbox(out)
        self.out.git("clone", "--quiet", "--mirror", "--shared", str(mirror), "hosted.git")
        self.out.git("clone", "--quiet", "--shared", "--no-checkout", "hosted.git", "clone")
        self.github = FakeGitHub(out / "hosted.git", "replay/docs")
        self.bare = self.github.bare
        self.clone = Sandbox(out / "clone")
        self.clone.git("remote", "set-url", "origin", self.github.clone_url)
        self.seconds: list[float] = []
        self.tally: Counter[str] = Counter()

    def documentation_pulls(self, seed: int) -> Iterator[int]:
        refs = self.bare.git("for-each-ref", "--format=%(refname)", "refs/pull/*/head").split()
        random.Random(seed).shuffle(refs)
        for ref in refs:
            base = self._base_of(ref)
            names = (
                self.bare.git("diff", "--name-only", "--no-renames", f"{base}...{ref}").splitlines()
                if base
                else []
            )
            if sum(name.endswith(PAGES) and "CHANGELOG" not in name for name in names) * 2 > len(names):
                number = int(ref.split("/")[2])
                title = self.bare.git("log", "-1", "--format=%s", ref)
                self.github.add_pull(number, base, title=title, state="closed")
                yield number

    def replay(self, number: int) -> None:
        started = time.perf_counter()
        (self.out.root / f"PR-{number}.txt").write_text(self._docreview("run", number, passing=(0, 1)))
        self.seconds.append(time.perf_counter() - started)
        gate = json.loads(self.clone.read(f".docreview/PR-{number}-gate.json"))
        for finding in gate["findings"]:
            self._check(number, finding)
        self.tally["files not checked"] += sum(skip["kind"] == "failed" for skip in gate["skipped"])
        attempt = json.loads(self._docreview("complete", number, "--format=json", passing=(0, 1)))
        if attempt["open"]:
            answers = [
                {"item": item["id"], "dismiss" if item["kind"] == "ticket" else "raise": "Replayed."}
                for item in attempt["open"]
            ]
            self._docreview("answer", number, "--batch=-", text=json.dumps(answers))
        for step in ("complete", "post", "post"):
            self._docreview(step, number)
        self.tally["duplicate posts"] += len(
            self.github.reviews[number][1:] + self.github.conversation[number][1:]
        )
        self.tally["pull requests"] += 1

    def _base_of(self, ref: str) -> str | None:
        """The base branch as it was: before the merge, or where the branch left it."""
        repo = Repo(str(self.bare.root), bare=True)
        return repo.merge_base(repo.before_merging(ref, "HEAD") or "HEAD", ref)

    def _check(self, number: int, finding: dict) -> None:
        blob = f"refs/pull/{number}/head:{finding['path']}"
        text = decode(subprocess.run(["git", "show", blob], cwd=self.bare.root, capture_output=True).stdout)
        lines = Lines(text)
        start = lines.offset(finding["line"], finding["col"])
        self.tally["wrong positions"] += not text.startswith(finding["match"], start)
        self.tally[f"{finding['severity']} findings"] += 1
        if finding["severity"] == "error":
            print(f"  PR-{number} {finding['path']}:{finding['line']} {finding['rule']} {finding['message']}")

    def _docreview(self, step: str, number: int, *options: str, passing: tuple = (0,), text: str = "") -> str:
        done = subprocess.run(
            ["docreview", step, f"PR-{number}", *options],
            cwd=self.clone.root,
            env={**os.environ, **self.github.env},
            input=text,
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode not in passing or done.stderr:
            self.tally["failures"] += 1
            print(f"  PR-{number} {step} gave {done.returncode}: {done.stderr.strip()}")
        return done.stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mirrors", nargs="+", type=Path, metavar="MIRROR")
    parser.add_argument("--count", type=int, default=20, help="for each mirror")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    total: Counter[str] = Counter()
    seconds = []
    for index, mirror in enumerate(args.mirrors):
        print(mirror, flush=True)
        replay = Replay(mirror.resolve(), args.out.resolve() / str(index))
        for number in islice(replay.documentation_pulls(args.seed), args.count):
            replay.replay(number)
        total.update(replay.tally)
        seconds += replay.seconds
    print(dict(total), f"median run: {statistics.median(seconds):.2f} s, slowest: {max(seconds):.2f} s")
    return int(bool(total["failures"] + total["wrong positions"] + total["duplicate posts"]))


if __name__ == "__main__":
    sys.exit(main())
