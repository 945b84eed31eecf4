"""The writes in a whole script, each with what comes before it."""

from __future__ import annotations

from docreview.agents.shell.command import UNKNOWN, Command
from docreview.agents.shell.edits import git_verb
from docreview.agents.shell.options import Options
from docreview.agents.shell.walk import commands_in
from docreview.agents.writes.gh import gh_writes
from docreview.agents.writes.write import Write

BYPASS_VARIABLE = "DOCREVIEW_BYPASS"
# Programs whose arguments are only text.
_QUOTING = "echo printf gh git grep rg ag man tldr help which type command for test : true logger say curl"


def script_writes(text: str, folder: str) -> list[Write]:
    found: list[Write] = []
    pushed = checked_out = False
    for command in commands_in(text, folder):
        for write in _writes(command):
            write.folder, write.follows_push, write.follows_checkout = command.folder, pushed, checked_out
            write.bypass = command.prefix.get(BYPASS_VARIABLE, "").replace(UNKNOWN, "…").strip()
            pushed |= write.moves_head
            found.append(write)
        verb, rest = git_verb(command)
        pushed |= verb == "push" and not Options(rest).has("-n --dry-run")
        checked_out |= verb in ("checkout", "switch") or command.words[1:3] == ["pr", "checkout"]
    return found


def _writes(command: Command) -> list[Write]:
    if "gh" in command.arguments and command.program not in _QUOTING.split():
        # Such as `retry 3 gh pr merge`: nobody can list every wrapper.
        command.words = command.arguments[command.arguments.index("gh") :]
    if command.program == "gh":
        return gh_writes(command)
    if command.program in ("curl", "wget", "http", "https", "xh"):
        from docreview.agents.writes.http import http_writes

        return http_writes(command)
    return []
