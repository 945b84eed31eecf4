"""Programs that only start another command."""

from __future__ import annotations

from docreview.agents.shell.command import UNKNOWN, Command
from docreview.agents.shell.options import Options

_SHELLS = ("sh", "bash", "zsh", "dash", "ksh", "fish")
# Each wrapper's options that take a value, and how many operands of its own come before the command.
_WRAPPERS = {
    "builtin": ("", 0),
    "bundle exec": ("", 0),
    "bunx": ("", 0),
    "command": ("", 0),
    "direnv exec": ("", 1),
    "doas": ("-u", 0),
    "dotenv": ("-e -f", 0),
    "env": ("-u --unset -C --chdir", 0),
    "exec": ("-a", 0),
    "flock": ("-w --timeout", 1),
    "hatch run": ("", 0),
    "nice": ("-n --adjustment", 0),
    "nohup": ("", 0),
    "npm exec": ("", 0),
    "npx": ("-p --package", 0),
    "op run": ("--env-file", 0),
    "pdm run": ("", 0),
    "pipenv run": ("", 0),
    "pipx run": ("--spec", 0),
    "pnpm dlx": ("", 0),
    "pnpm exec": ("", 0),
    "poetry run": ("", 0),
    "setsid": ("", 0),
    "stdbuf": ("-i -o -e", 0),
    "sudo": ("-u --user -g --group -D -p", 0),
    "time": ("-f -o", 0),
    "timeout": ("-k --kill-after -s --signal", 1),
    "uv run": ("--with --extra --group --project --directory -p --python", 0),
    "uvx": ("--from --with -p --python", 0),
    "xvfb-run": ("", 0),
}
_XARGS_VALUED = "-I -J -n -P -j -L -d -a -s -E --max-args --max-procs --jobs --delimiter --arg-file"


def inner_words(command: Command) -> list[str] | None:
    """The command that a wrapper starts."""
    program, arguments = command.program, command.arguments
    if program in ("xargs", "parallel"):
        return _fed_from_input(arguments)
    if program == "find":
        start = next((at for at, word in enumerate(arguments, 1) if word in ("-exec", "-execdir")), 0)
        words = [word.replace("{}", UNKNOWN) for word in arguments[start:] if word not in (";", "+")]
        return words if start else None
    name = " ".join([program, *arguments[:1]])
    name = name if name in _WRAPPERS else program
    if name not in _WRAPPERS:
        return None
    valued, own = _WRAPPERS[name]
    options = Options(arguments[name.count(" ") :], valued, stop_at_operand=True)
    starts_nothing = (name == "command" and options.has("-v -V")) or (name == "env" and options.has("-S"))
    return None if starts_nothing else options.operands[own:] or None


def inner_script(command: Command) -> tuple[str, list[str]] | None:
    """The script that a shell would read, and its arguments from `$0` on."""
    program, arguments = command.program, command.arguments
    if program in ("eval", "trap"):
        return " ".join(arguments if program == "eval" else arguments[:1]), []
    if program == "env" and arguments[:1] == ["-S"]:
        return " ".join(arguments[1:]), []
    if program == "watch":
        return " ".join(Options(arguments, "-n --interval", stop_at_operand=True).operands), []
    if program == "ssh":
        remote = Options(arguments, "-i -p -l -o -F -J", stop_at_operand=True).operands[1:]
        return " ".join(remote) or command.stdin or "", []
    if program in ("pwsh", "powershell"):
        starts = [at for at, word in enumerate(arguments, 1) if word.lower() in ("-c", "-command")]
        return (" ".join(arguments[starts[0] :]), []) if starts else None
    if program not in _SHELLS:
        return None
    options = Options(arguments, "-o -O", stop_at_operand=True)
    first, *rest = options.operands or ["-"]
    if options.has("-n"):
        return None
    if options.has("-c"):
        return first, rest
    if options.has("-s") or first == "-":
        return command.stdin or "", [program, *options.operands]
    written = command.files.get(command.path(first))
    return None if written is None else (written, options.operands)


def _fed_from_input(arguments: list[str]) -> list[str] | None:
    options = Options(arguments, _XARGS_VALUED, stop_at_operand=True)
    words = options.operands[: [*options.operands, ":::"].index(":::")]
    slot = options.value("-I -J --replace") or "{}"
    if options.has("-I -i --replace") or any(slot in word for word in words):
        return [word.replace(slot, UNKNOWN) for word in words]
    return [*words, UNKNOWN] if words else None
