"""Time docreview against Vale on real pages: cold, whole process, wall time.

    python benchmarks/against_vale.py VALE_FOLDER DOCS_FOLDER...

VALE_FOLDER holds equivalent.ini, google.ini and their styles. The docs folders must hold 1,000 Markdown
pages between them. The `docreview` and `vale` on PATH are what runs. Memory is read on Linux only.
"""

import argparse
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from docreview.config.settings import Settings
from docreview.engine.exclusions import excluded, is_marked_generated

MATCHING_RULES = "--select=future-tense,passive-voice,sentence-length,placeholder,superlative"
SMALL_EDIT = "\nThe job will start at noon, and each step is logged by the agent.\n"
LARGE_EDIT = "\n" + "The job starts at noon and writes one line to the log for each step.\n\n" * 8
Row = tuple[str, float, float]


def seconds(command: list[str], folder: Path) -> float:
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode > 1:
        raise SystemExit(f"{' '.join(command)} failed: {done.stderr.decode()}")
    return time.perf_counter() - started


def race(commands: list[list[str]], folders: list[Path], rounds: int) -> list[float]:
    """Each command's median, averaged over the folders. They take turns, so load slows all alike."""
    medians = []
    for folder in folders:
        laps = [[seconds(command, folder) for command in commands] for _ in range(rounds)]
        medians.append([statistics.median(times) for times in zip(*laps, strict=True)])
    return [statistics.mean(times) for times in zip(*medians, strict=True)]


def peak_megabytes(command: list[str], folder: Path) -> float:
    """Resident memory of the process and its workers together."""
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        with suppress(OSError):
            workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
            pages = [
                int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in [process.pid, *workers]
            ]
            peak = max(peak, sum(pages))
        time.sleep(0.01)
    return peak * 4096 / 1e6


class Benchmark:
    def __init__(self, styles: Path, sources: list[Path], scratch: Path, seed: int) -> None:
        self._styles = styles
        self._scratch = scratch
        self._random = random.Random(seed)
        self._pages = [
            (page, Path(str(index)) / page.relative_to(source))
            for index, source in enumerate(sources)
            for page in sorted(source.rglob("*.md"))
            if page.is_file() and page.stat().st_size > 500 and self._both_read(page)
        ]
        self.large = self._sample(1000)

    def rows(self) -> Iterator[Row]:
        ours = ["docreview", "scan", MATCHING_RULES, "."]
        equivalent, google = self._vale("equivalent"), self._vale("google")
        single = [self._sample(1) for _ in range(10)]
        tens = [self._sample(10) for _ in range(10)]
        for name, folders, rounds in (
            ("1 page", single, 5),
            ("10 pages", tens, 3),
            ("1,000 pages", [self.large], 3),
        ):
            yield (f"`scan`, five matching rules, {name}", *race([ours, equivalent], folders, rounds))
        every_rule, whole_style = race([["docreview", "scan"], google], [self.large], 3)
        yield "`scan`, all default rules, against the Google style, 1,000 pages", every_rule, whole_style
        yield (
            "`scan`, all default rules, against the Google style, 1 page",
            *race([["docreview", "scan"], google], single, 5),
        )
        for name, edit in (("small change", SMALL_EDIT), ("change that loads textstat", LARGE_EDIT)):
            changed = [self._changed(edit) for _ in range(5)]
            yield (f"`run`, {name} to 3 pages", *race([["docreview", "run"], equivalent], changed, 3))
        shutil.copy(self._styles / "google.ini", self.large / ".vale.ini")
        shutil.copytree(self._styles / "styles", self.large / "styles")
        (same_style,) = race([["docreview", "scan", "--select=Google"]], [self.large], 3)
        yield "`scan`, the Google style itself, 1,000 pages", same_style, whole_style

    def _both_read(self, page: Path) -> bool:
        """Leave out what docreview skips by default, so that both tools read the same pages."""
        source = page.read_text(encoding="utf-8", errors="replace")
        settings = Settings()
        return not excluded(page.as_posix(), settings) and not is_marked_generated(
            page.name, source, settings
        )

    def _vale(self, name: str) -> list[str]:
        return ["vale", f"--config={self._styles / name}.ini", "--no-global", "."]

    def _sample(self, count: int) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        for page, relative in self._random.sample(self._pages, count):
            (folder / relative).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(page, folder / relative)
        return folder

    def _changed(self, edit: str) -> Path:
        folder = self._sample(3)
        author = ["-c", "user.name=Writer", "-c", "user.email=writer@example.com"]
        for arguments in (["init", "-qb", "main"], ["add", "."], [*author, "commit", "-qm", "Add pages"]):
            subprocess.run(["git", *arguments], cwd=folder, check=True)
        for page in folder.rglob("*.md"):
            page.write_bytes(page.read_bytes() + edit.encode())
        return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("styles", type=Path, metavar="VALE_FOLDER")
    parser.add_argument("sources", type=Path, nargs="+", metavar="DOCS_FOLDER")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(args.styles.resolve(), args.sources, Path(scratch), args.seed)
        memory = peak_megabytes(["docreview", "scan"], benchmark.large)
        print("| Job | docreview | Vale | Vale ÷ docreview |\n|---|--:|--:|--:|")
        for name, ours, theirs in benchmark.rows():
            print(
                f"| {name} | {ours * 1000:,.0f} ms | {theirs * 1000:,.0f} ms | {theirs / ours:.1f}× |",
                flush=True,
            )
        print(f"\nPeak memory for 1,000 pages with all default rules: {memory:.0f} MB")


if __name__ == "__main__":
    main()
