"""Fires sample events through the installed commands, about a throwaway repository."""

import json
import os
import re
import shutil
import subprocess
from tempfile import TemporaryDirectory

from msgspec import Struct

from docreview.agents.events import GATES
from docreview.agents.install.contracts import CONTRACTS, PROGRAM, TIMEOUT_SECONDS
from docreview.agents.install.files import ProjectFile
from docreview.agents.install.samples import CLAIM, Sample, Samples
from docreview.agents.install.settings import Handler, gates_of, handlers, parse
from docreview.agents.project import Project
from docreview.git.repo import Repo

_BYPASSES = {
    "pr": [
        "a script file, an alias or an API library that hides the write",
        "a forged artifact, which only `docreview verify` catches",
        "no network, or a token that the forge refuses",
    ],
    "claims": ["wording that the gate doesn't know", "a check that proves little", "a second stop in a row"],
    "plan": ["a program that writes files itself", "a plan of empty words"],
    "size": ["ignoring it, since it only asks"],
}
# Above any sensible threshold, so that the sample needs no settings.
_SAMPLE_LINES = 100_000


class GateReport(Struct):
    gate: str
    installed: bool
    enforced: bool
    problems: list[str]
    bypasses: list[str]


class AgentReport(Struct):
    agent: str
    settings: str
    gates: list[GateReport]
    # What no sample can show.
    unchecked: list[str]


def examine(project: Project, agent: str) -> AgentReport:
    contract = CONTRACTS[agent]
    installed = list(handlers(parse(ProjectFile(project.root, contract.settings))))
    settings = project.settings()
    reports = []
    for gate in GATES:
        own = [handler for handler in installed if gate in gates_of(handler.command)]
        problems = (
            _switched_off(project, agent) + _trial(project, agent, gate, own) if own else ["not installed"]
        )
        if own and gate == "pr" and not settings.gated:
            problems.append("`gated` is empty in docreview.toml")
        by_variable = (
            ["DOCREVIEW_BYPASS=reason in front of a command"]
            if gate == "pr" and settings.allow_bypass
            else []
        )
        reports.append(GateReport(gate, bool(own), not problems, problems, by_variable + _BYPASSES[gate]))
    unchecked = [
        contract.trust,
        f"The agent's own PATH must hold {PROGRAM}.",
        "An agent can edit the settings.",
    ]
    if agent == "gemini":
        unchecked.append("Gemini CLI has no event for a subagent's stop.")
    return AgentReport(agent, contract.settings, reports, unchecked)


def _switched_off(project: Project, agent: str) -> list[str]:
    names = [CONTRACTS[agent].settings, *([".claude/settings.local.json"] if agent == "claude" else [])]
    files = {name: parse(ProjectFile(project.root, name)) for name in names}
    return [
        f"{name} switches all hooks off"
        for name, settings in files.items()
        if settings.get("disableAllHooks") or settings.get("hooksConfig", {}).get("enabled") is False
    ]


def _trial(project: Project, agent: str, gate: str, installed: list[Handler]) -> list[str]:
    with TemporaryDirectory(prefix="docreview-", ignore_cleanup_errors=True) as folder:
        repo = Repo(folder)
        repo.run("init", "--quiet")
        repo.run("remote", "add", "origin", "https://github.com/example/docs.git")
        with open(os.path.join(folder, "sample.py"), "w", encoding="utf-8") as file:
            file.write("pass\n" * _SAMPLE_LINES)
        problems = [
            f"{title}: {problem}"
            for title, sample, should_answer in _trials(agent, gate, Samples(agent, folder))
            if (problem := _fire(project, installed, sample, f"({gate} gate)" if should_answer else None))
        ]
    is_absent = problems and not shutil.which(PROGRAM)
    return [f"{PROGRAM} is not on PATH, so the hooks do nothing"] if is_absent else problems


def _trials(agent: str, gate: str, samples: Samples) -> list[tuple[str, Sample, bool]]:
    events = [hook.event for hook in CONTRACTS[agent].hooks if gate in hook.tools]
    if gate == "pr":
        merge = {"owner": "example", "repo": "docs", "pullNumber": 1}
        return [
            ("a comment with no scans", samples.shell(events[0], "gh pr comment 1 --body text"), True),
            ("a merge through MCP", samples.mcp(events[-1], "merge_pull_request", merge), True),
            ("a read", samples.shell(events[0], "gh pr view 1"), False),
        ]
    if gate == "claims":
        stop = next(hook.event for hook in CONTRACTS[agent].hooks if hook.phase == "stop")
        said = (
            [("a message", samples.sample("afterAgentResponse", text=CLAIM), False)]
            if agent == "cursor"
            else []
        )
        return [*said, ("a claim with no check", samples.stop(stop, CLAIM, samples.empty_turn()), True)]
    trials = [("an edit", samples.edit(events[-1], "sample.py"), True)]
    return trials + (
        [("a shell write", samples.shell(events[0], "echo >sample.py"), True)] if gate == "plan" else []
    )


def _fire(project: Project, installed: list[Handler], sample: Sample, expected: str | None) -> str | None:
    fitting = [
        handler
        for handler in installed
        if handler.event == sample.event
        and (handler.matcher == "*" or re.search(handler.matcher, sample.tool))
    ]
    if not fitting:
        return f"no {sample.event} hook matches it; run `docreview hooks install` again"
    try:
        done = subprocess.run(
            [*(["sh", "-c"] if shutil.which("sh") else ["powershell", "-Command"]), fitting[0].command],
            cwd=project.root,
            input=json.dumps(sample.payload).encode(),
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return f"no answer in {TIMEOUT_SECONDS} s"
    answer = done.stdout.decode(errors="replace").strip()
    if done.returncode == 0 and (expected in answer if expected else answer in ("", "{}")):
        return None
    said = done.stderr.decode(errors="replace").strip() or answer or "nothing"
    return f"the hook exited {done.returncode}, and said {said[-200:]}"
