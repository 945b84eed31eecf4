"""Install and check the gates for coding agents."""

import os
import shlex
import shutil
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from docreview.agents.events import AGENTS, GATES
from docreview.agents.install import settings
from docreview.agents.install.contracts import CONTRACTS, PROGRAM, entries
from docreview.agents.project import Project
from docreview.cli import options
from docreview.cli.output import paint, print_json, print_lines, warn
from docreview.core.errors import DocreviewError

if TYPE_CHECKING:
    from docreview.agents.install.doctor import AgentReport


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    install = actions.add_parser("install", help="add the hooks to this project's settings")
    install.add_argument("--agent", choices=AGENTS, required=True)
    install.add_argument(
        "--gates",
        type=_gates,
        metavar="GATE,GATE",
        help=f"of {', '.join(GATES)} (default: those installed, else pr)",
    )
    install.add_argument("--instructions", action="store_true", help="also teach the agent the pipeline")
    install.add_argument("--print", action="store_true", help="show the hooks, and change nothing")
    uninstall = actions.add_parser("uninstall", help="remove what install added")
    doctor = actions.add_parser("doctor", help="fire sample events through the installed hooks")
    explain = actions.add_parser("explain", help="list a command's writes to pull requests; runs nothing")
    explain.add_argument(
        "command", nargs="+", metavar="COMMAND", help="after --, as one quoted text or as words"
    )
    for action in (uninstall, doctor):
        action.add_argument("--agent", choices=AGENTS, help="default: each one that has the hooks")
    for action in (install, uninstall, doctor, explain):
        options.add_format(action)


def execute(args: Namespace) -> int:
    actions = {"install": _install, "uninstall": _uninstall, "doctor": _doctor, "explain": _explain}
    return actions[args.action](args, Project("."))


def _gates(text: str) -> list[str]:
    names = text.replace(",", " ").split()
    if not names or not set(names) <= set(GATES):
        raise ArgumentTypeError(f"`{text}` is not a list of gates; choose from {', '.join(GATES)}")
    return [gate for gate in GATES if gate in names]


def _report(args: Namespace, content: dict[str, object], lines: list[str]) -> None:
    if args.format == "json":
        print_json(content)
    else:
        print_lines(map(paint(), lines))


def _install(args: Namespace, project: Project) -> int:
    from docreview.agents.install.instructions import add_instructions

    contract = CONTRACTS[args.agent]
    if args.print:
        print_json(
            {"hooks": {event: [entry] for event, entry in entries(args.agent, args.gates or ["pr"]).items()}}
        )
        return 0
    # In a home folder, the same file would be the user's settings for every project.
    if not project.is_git:
        raise DocreviewError(
            "not in a git repository; install the hooks in the project that the agent works on"
        )
    gates = args.gates or settings.installed_gates(project.root, args.agent) or ["pr"]
    changed = [contract.settings] if settings.install(project, args.agent, gates) else []
    lines = [f"{contract.settings} {'now has' if changed else 'already has'} the gates: {', '.join(gates)}."]
    if not args.instructions:
        lines.append(f"To teach the agent the pipeline in {contract.instructions}, add --instructions.")
    elif add_instructions(project.root, args.agent, gates):
        changed.append(contract.instructions)
        lines.append(f"{contract.instructions} now teaches the pipeline.")
    lines += [
        contract.trust,
        "Check them with `docreview hooks doctor`, and commit the settings to share them.",
    ]
    _report(args, {"schema": 1, "agent": args.agent, "gates": gates, "changed": changed}, lines)
    if not shutil.which(PROGRAM):
        warn(f"{PROGRAM} is not on PATH; the hooks do nothing until the agent can find it")
    return 0


def _uninstall(args: Namespace, project: Project) -> int:
    from docreview.agents.install.instructions import remove_instructions

    changed = []
    for agent in _chosen_agents(args, project):
        if settings.uninstall(project, agent):
            changed.append(CONTRACTS[agent].settings)
        if remove_instructions(project.root, agent):
            changed.append(CONTRACTS[agent].instructions)
    lines = [f"Removed docreview from {name}." for name in changed]
    _report(args, {"schema": 1, "changed": changed}, lines or ["No hooks are installed here."])
    return 0


def _chosen_agents(args: Namespace, project: Project) -> list[str]:
    return (
        [args.agent] if args.agent else [agent for agent in AGENTS if settings.has_hooks(project.root, agent)]
    )


def _doctor(args: Namespace, project: Project) -> int:
    from docreview.agents.install.doctor import examine

    reports = [examine(project, agent) for agent in _chosen_agents(args, project)]
    lines = [line for report in reports for line in _doctor_lines(report)]
    installed = [gate for report in reports for gate in report.gates if gate.installed]
    if not installed:
        lines.append(
            "No hooks are installed, so nothing is enforced. Run `docreview hooks install --agent AGENT`."
        )
    is_well = bool(installed) and all(gate.enforced for gate in installed)
    _report(args, {"schema": 1, "ok": is_well, "agents": reports}, lines)
    return int(not is_well)


def _doctor_lines(report: "AgentReport") -> Iterator[str]:
    yield f"{CONTRACTS[report.agent].title} ({report.settings})"
    for gate in report.gates:
        yield f"  {gate.gate:<8}{'enforced' if gate.enforced else 'unenforced: ' + '; '.join(gate.problems)}"
        yield from (f"          bypass: {bypass}" for bypass in gate.bypasses if gate.installed)
    yield "  Not checked:"
    yield from (f"    {note}" for note in report.unchecked)


def _explain(args: Namespace, project: Project) -> int:
    from docreview.agents.gates.pr import is_gated
    from docreview.agents.writes.script import script_writes

    text = args.command[0] if len(args.command) == 1 else shlex.join(args.command)
    actions = project.settings().gated
    writes = [(write, is_gated(write, actions)) for write in script_writes(text, os.getcwd())]
    lines = [
        f"{write.action}: pull request {write.pr or '(new)'} of {write.repo_name or 'this repository'},"
        f" {'gated' if gated else 'not gated'}"
        for write, gated in writes
    ]
    content = [{"pr": write.pr, "repo": write.repo_name, "gated": gated} for write, gated in writes]
    _report(args, {"writes": content}, lines or ["This command writes to no pull request."])
    return 0
