"""Time the hooks against `python -c pass`, each through the command that the settings file holds.

    python -m benchmarks.hooks [PYTHON]

PYTHON is an interpreter with docreview installed beside it (default: this one). Use a regular install,
since an editable one may have no bytecode. Times are CPU times of the whole process tree. POSIX only.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

from docreview.agents.install.samples import Sample
from tests.support.agents.client import Client
from tests.support.agents.transcripts import command, edit, prompt, reply, transcript
from tests.support.github.hosted import Hosted
from tests.support.github.server import FakeGitHub

ROUNDS = 21
TRANSCRIPT_BYTES = 50 * 2**20
CLAIM = "The crash is fixed, and all 12 tests pass."
_sessions = count()


def cpu_seconds(arguments: list[str], folder: Path, payload: str = "") -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(arguments, cwd=folder, input=payload, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.stderr:
        raise SystemExit(done.stderr)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(client: Client, sample: Sample, python: str) -> tuple[float, float]:
    """The medians for the hook and for a bare start. They take turns, so load slows both alike."""
    hook, bare = [], []
    for _ in range(ROUNDS):
        payload = json.dumps(sample.payload | {"session_id": str(next(_sessions))})
        hook.append(cpu_seconds(["sh", "-c", client.command_for(sample.event)], client.root, payload))
        bare.append(cpu_seconds([python, "-c", "pass"], client.root))
    return statistics.median(hook), statistics.median(bare)


def long_transcript(path: Path, *, is_one_turn: bool, ending: list[dict]) -> str:
    reads = [command(f"cat src/module_{number}.py", 0, "a line of source\n" * 250) for number in range(20)]
    turn = transcript("claude", [*([] if is_one_turn else [prompt()]), *reads])
    start = transcript("claude", [prompt(), edit("src/app.py")])
    path.write_text(
        start + turn * (TRANSCRIPT_BYTES // len(turn)) + transcript("claude", [*ending, reply(CLAIM)])
    )
    return str(path)


def scenarios(client: Client, folder: Path) -> dict[str, Sample]:
    checked = [edit("src/app.py"), command("pytest -q", 0, "12 passed in 1s")]
    commands = {
        "Unrelated command": "npm test 2>&1 | tail -5",
        "Read of a pull request": "gh pr view 12",
        "Write, denied with no artifacts": "gh pr comment 13 --body Reviewed",
        "Write, passed, with its request on loopback": "gh pr comment 12 --body Reviewed",
    }
    stops = {
        "Stop, 50 MB transcript, passed": (False, checked),
        "Stop, 50 MB transcript, blocked": (False, checked[:1]),
        "Stop, 50 MB since the last edit, blocked": (True, []),
    }
    samples = {title: client.samples.shell("PreToolUse", text) for title, text in commands.items()}
    for title, (is_one_turn, ending) in stops.items():
        path = long_transcript(folder / f"{len(samples)}.jsonl", is_one_turn=is_one_turn, ending=ending)
        samples[title] = client.samples.stop("Stop", CLAIM, path)
    return samples


def scanned_clone(folder: Path) -> Hosted:
    github = FakeGitHub(folder / "hosted.git")
    github.bare.git("init", "--quiet", "--bare")
    os.environ |= github.env | {"HOME": str(folder)}
    (folder / ".gitconfig").write_text("[user]\nname = Writer\nemail = writer@example.com\n")
    clone = Hosted(folder / "project", github)
    clone.git("init", "--quiet", "--initial-branch=main")
    clone.git("remote", "add", "origin", github.clone_url)
    clone.commit({"README.md": "# Project\n"})
    clone.publish()
    clone.open_pull(12, {"docs/a.md": "# A\n\nOne line.\n"})
    clone.run("run", "PR-12").check_returncode()
    return clone


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", nargs="?", default=sys.executable)
    python = os.path.abspath(parser.parse_args().python)
    os.environ["PATH"] = os.path.dirname(python) + os.pathsep + os.environ["PATH"]
    print("| Event | Hook | `python -c pass` | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        client = Client(scanned_clone(Path(name)), gates="pr,claims,plan,size")
        for title, sample in scenarios(client, Path(name)).items():
            hook, bare = measure(client, sample, python)
            print(f"| {title} | {hook * 1000:.0f} ms | {bare * 1000:.1f} ms | {hook / bare:.1f}× |")


if __name__ == "__main__":
    main()
