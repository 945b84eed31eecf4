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
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from docreview.agents.events import AGENTS, GATES
from docreview.agents.install.samples import Sample
from tests.support.agents.client import Client
from tests.support.agents.transcripts import command, edit, prompt, reply, transcript
from tests.support.github.hosted import Hosted
from tests.support.github.server import FakeGitHub

ROUNDS = 21
TRANSCRIPT_BYTES = 50 * 2**20
CLAIM = "The crash is fixed, and all 12 tests pass."
COMMANDS = {
    "Unrelated command": "npm test 2>&1 | tail -5",
    "Unrelated command that needs parsing": "npm install && grep -r '->' docs/issues",
    "Write, denied with no artifacts": "gh pr comment 13 --body Reviewed",
    "Write, passed, with its request on loopback": "gh pr comment 12 --body Reviewed",
}
STOPS = {"Stop, 50 MB before this turn": False, "Stop, 50 MB since the last edit": True}
_sessions = count()


def cpu_seconds(arguments: list[str], folder: Path, payload: str = "") -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(arguments, cwd=folder, input=payload, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.stderr:
        raise SystemExit(done.stderr)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def ratio(client: Client, sample: Sample, python: str) -> str:
    """The hook's median over that of a bare start. They take turns, so load slows both alike."""
    hook, bare = [], []
    for _ in range(ROUNDS):
        session = dict.fromkeys(sample.payload.keys() & {"session_id", "sessionId"}, str(next(_sessions)))
        payload = json.dumps(sample.payload | session)
        hook.append(cpu_seconds(["sh", "-c", client.command_for(sample.event)], client.root, payload))
        bare.append(cpu_seconds([python, "-c", "pass"], client.root))
    return f"{statistics.median(hook) / statistics.median(bare):.1f}×"


def long_transcript(agent: str, path: Path, *, is_one_turn: bool) -> str:
    """An edit with no check, and 50 MB of reads that come before it or after it."""

    def reads(count: int) -> list[dict]:
        return [command(f"cat src/module_{at}.py", 0, "a line of source\n" * 250) for at in range(count)]

    filler = reads(100 * TRANSCRIPT_BYTES // len(transcript(agent, reads(100))))
    turn = [prompt(), edit("src/app.py")]
    events = [*turn, *filler] if is_one_turn else [prompt(), *filler, *turn]
    path.write_text(transcript(agent, [*events, reply(CLAIM)]))
    return str(path)


def scenarios(client: Client, folder: Path) -> Iterator[tuple[str, Sample]]:
    before, _, _, after, stop = client.events
    for title, text in COMMANDS.items():
        yield title, client.samples.shell(before, text)
    sample = client.samples.shell(after, COMMANDS["Unrelated command"])
    output = json.dumps({"output": "12 passed in 1s", "exitCode": 0})
    yield "After an unrelated command", sample._replace(payload=sample.payload | {"tool_output": output})
    # Cursor has no transcript to read.
    for title, is_one_turn in STOPS.items() if client.agent != "cursor" else ():
        path = long_transcript(client.agent, folder / "transcript.jsonl", is_one_turn=is_one_turn)
        yield title, client.samples.stop(stop, CLAIM, path)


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
    rows: dict[str, dict[str, str]] = {}
    with tempfile.TemporaryDirectory() as name:
        clone = scanned_clone(Path(name))
        for agent in AGENTS:
            client = Client(clone, agent, ",".join(GATES))
            for title, sample in scenarios(client, Path(name)):
                rows.setdefault(title, {})[agent] = ratio(client, sample, python)
    print(f"| Event | {' | '.join(AGENTS)} |\n|---|{'---|' * len(AGENTS)}")
    for title, ratios in rows.items():
        print(f"| {title} | {' | '.join(ratios.get(agent, '') for agent in AGENTS)} |")


if __name__ == "__main__":
    main()
