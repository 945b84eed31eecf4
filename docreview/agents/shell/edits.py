"""The files that ordinary commands write."""

from __future__ import annotations

import os

from docreview.agents.shell.command import UNKNOWN, Command
from docreview.agents.shell.options import Options

_PATCH_HEADERS = ("*** Add File: ", "*** Update File: ", "*** Delete File: ", "*** Move to: ", "+++ b/")


def written_files(command: Command) -> list[str]:
    """A path holds UNKNOWN where the text doesn't tell it."""
    return [*command.outputs, *map(command.path, _written_operands(command))]


def patched_files(patch: str) -> list[str]:
    """The paths in a unified diff, or in the format of `apply_patch`."""
    lines = patch.splitlines()
    return [
        line[len(start) :].strip() for line in lines for start in _PATCH_HEADERS if line.startswith(start)
    ]


def git_verb(command: Command) -> tuple[str, list[str]]:
    """A git command's verb and what follows it. For another program the verb is empty."""
    arguments = command.arguments if command.program == "git" else []
    verb, *rest = Options(arguments, "-C -c --git-dir --work-tree", stop_at_operand=True).operands or [""]
    return verb, rest


def _written_operands(command: Command) -> list[str]:
    program, arguments = command.program, command.arguments
    verb, rest = git_verb(command)
    if program in ("sed", "gsed", "perl", "ruby"):
        return _edited_in_place(arguments)
    if program in ("awk", "gawk") and "inplace" in arguments:
        return Options(arguments, "-i -v -F").operands[1:]
    if program in ("tee", "sponge", "truncate", "rm") or verb == "rm":
        return Options(rest or arguments, "-s").operands
    if program in ("cp", "mv", "install") or verb == "mv":
        *sources, target = Options(rest or arguments, "-m").operands or [UNKNOWN]
        is_folder = target.endswith("/") or os.path.isdir(command.path(target))
        return [os.path.join(target, os.path.basename(name)) for name in sources] if is_folder else [target]
    if program == "dd":
        return [word[3:] for word in arguments if word.startswith("of=")]
    if program in ("apply_patch", "patch") or (verb == "apply" and not Options(rest).has("--check --stat")):
        patch = command.read(rest[-1]) if rest and rest[-1][:1] != "-" else command.stdin
        return patched_files("\n".join([patch or "", *arguments])) or [UNKNOWN]
    return []


def _edited_in_place(arguments: list[str]) -> list[str]:
    # The letters after `-i` are a backup's suffix, and BSD sed takes an empty one as a word of its own.
    words = [word.partition(".")[0] if word.startswith("-") else word for word in arguments if word]
    options = Options(words, "-e --expression -f --file")
    if not options.has("-i --in-place"):
        return []
    return options.operands[0 if options.has("-e --expression -f --file") else 1 :]
