"""Time each command and server on a small and a large pull request, served by the fake GitHub.

    python -m benchmarks.interfaces DOCS_FOLDER

The folder's Markdown pages are copied as often as it takes. The `docreview` on PATH is what runs.
"""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from mcp import Client, StdioServerParameters

from benchmarks.against_vale import peak_megabytes, seconds
from tests.support.editor import editing
from tests.support.github.hosted import Hosted
from tests.support.github.server import FakeGitHub

SIZES = {"30 pages, 3 changed": (30, 3), "10,000 pages, 5,000 changed": (10_000, 5_000)}
TICKET = "- Say that jobs start at noon.\n- Explain how to stop a job.\n"
COMMANDS = [
    "scan",
    "scan --base main",
    "preflight PR-1",
    "run",
    "run PR-1",
    "answer PR-1 --item R2 --raise",
    "complete PR-1",
    "verify PR-1",
    "post PR-1",
    "post-review PR-1",
    "ratchet check",
    "rules test",
]


def open_project(folder: Path, sources: list[Path], size: int, changed: int) -> Hosted:
    github = FakeGitHub(folder / "hosted.git")
    github.bare.git("init", "--quiet", "--bare")
    os.environ.update(github.env)
    clone = Hosted(folder / "clone", github)
    clone.git("init", "--quiet", "--initial-branch=main")
    clone.git("config", "user.name", "Writer")
    clone.git("config", "user.email", "writer@example.com")
    clone.git("remote", "add", "origin", github.clone_url)
    chosen = enumerate(islice(cycle(sources), size))
    pages = {f"docs/{number // 100}/{number}.md": page.read_bytes() for number, page in chosen}
    clone.commit({**pages, "docreview.toml": "[ratchet]\nrules = ['placeholder', 'hype']\n"})
    seconds(["docreview", "ratchet", "init"], clone.root)
    clone.publish()
    github.add_issue(2, "Jobs", TICKET)
    edits = {
        path: pages[path] + f"\nThe job in {path} will start at noon.\n".encode()
        for path in list(pages)[:changed]
    }
    clone.open_pull(1, edits, body="Fixes #2")
    return clone


def command_times(clone: Hosted, rounds: int) -> Iterator[str]:
    for command in COMMANDS:
        laps = [seconds(["docreview", *command.split()], clone.root) for _ in range(rounds)]
        yield f"{statistics.median(laps):.2f} s"
    yield f"{peak_megabytes(['docreview', 'run', 'PR-1'], clone.root):.0f} MB"


async def server_times(page: Path) -> list[str]:
    text = page.read_text(encoding="utf-8")
    cold = statistics.median(seconds(["docreview", "scan", page.name], page.parent) for _ in range(11))

    async def median_of(call) -> str:
        laps = []
        for lap in range(31):
            started = time.perf_counter()
            await call(lap)
            laps.append(time.perf_counter() - started)
        return (
            f"{statistics.median(laps) * 1000:.1f} ms, {statistics.median(laps) / cold:.3f} of a cold `scan`"
        )

    async with editing(page, command="docreview") as editor:
        await editor.open(text)
        typing = await median_of(lambda lap: editor.type(f"{text}\nEdit {lap}.\n"))
    async with Client(StdioServerParameters(command="docreview", args=["mcp"], cwd=page.parent)) as client:
        tool = await median_of(lambda lap: client.call_tool("scan", {"paths": [page.name]}))
    return [f"Cold `scan`: {cold * 1000:.0f} ms", f"`lsp` after an edit: {typing}", f"`mcp` `scan`: {tool}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, metavar="DOCS_FOLDER")
    parser.add_argument("--servers-only", action="store_true")
    args = parser.parse_args()
    sources = sorted(args.source.resolve().rglob("*.md"))
    page = min(sources, key=lambda page: abs(len(page.read_bytes().split()) - 2000))
    print(f"A page of {len(page.read_bytes().split())} words", *asyncio.run(server_times(page)), sep="\n- ")
    columns = []
    for size, changed in () if args.servers_only else SIZES.values():
        with tempfile.TemporaryDirectory() as scratch:
            clone = open_project(Path(scratch), sources, size, changed)
            columns.append(list(command_times(clone, rounds=5 if size < 100 else 1)))
    if columns:
        print(f"\n| Command | {' | '.join(SIZES)} |\n|---|--:|--:|")
        for name, *cells in zip(
            [*map("`{}`".format, COMMANDS), "Memory of `run PR-1`"], *columns, strict=True
        ):
            print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
