"""Lists the programs that a script would run, with their words as far as the text tells them."""

from __future__ import annotations

from docreview.agents.shell.command import UNKNOWN, Command
from docreview.agents.shell.parser import parse
from docreview.agents.shell.syntax import Function, Group, Node, Script, Simple, Substitution, Variable, Word
from docreview.agents.shell.wrappers import inner_script, inner_words
from docreview.core.errors import UnreadableError
from docreview.core.limits import check_nesting

# Functions that call functions, and variables built of variables, can grow a short script without bound.
_MAX_COMMANDS = 20_000
_MAX_VARIABLE_LENGTH = 100_000
_DECLARING = ("export", "declare", "local", "readonly", "typeset")


def commands_in(text: str, folder: str = "") -> list[Command]:
    shell = _Shell(folder)
    shell.run(parse(text), None)
    return shell.commands


class _Shell:
    """Each `run` method returns what the node prints, where the text tells it."""

    def __init__(self, folder: str) -> None:
        self.commands: list[Command] = []
        self._folder = folder
        self._variables: dict[str, str] = {}
        self._prefix: dict[str, str] = {}
        self._functions: dict[str, Node] = {}
        self._files: dict[str, str] = {}
        self._depth = 0

    def run(self, script: Script, stdin: str | None) -> str:
        self._depth += 1
        check_nesting(self._depth)
        printed = []
        for pipeline in script:
            flowing = stdin
            for node in pipeline:
                flowing = self._run_node(node, flowing)
            printed.append(flowing or "")
        self._depth -= 1
        return "".join(printed)

    def _run_apart(self, script: Script, stdin: str | None, prefix: dict[str, str] | None = None) -> str:
        saved = self._folder, self._variables, self._prefix
        self._prefix = {**self._prefix, **(prefix or {})}
        printed = self.run(script, stdin)
        self._folder, self._variables, self._prefix = saved
        return printed

    def _run_node(self, node: Node, stdin: str | None) -> str:
        if isinstance(node, Function):
            self._functions[node.name] = node.body
            return ""
        if isinstance(node, Group):
            return (self._run_apart if node.is_subshell else self.run)(node.script, stdin)
        return self._run_simple(node, stdin)

    def _run_simple(self, node: Simple, stdin: str | None) -> str:
        words = [field for word in node.words for field in self._fields(word)]
        command = Command(words, self._variables, self._folder, stdin)
        command.prefix, command.files = dict(self._prefix), self._files
        for redirect in node.redirects:
            target = self._text(redirect.target)
            if redirect.operator.startswith("<<"):
                command.stdin = target
            elif redirect.operator == "<":
                command.stdin = self._files.get(command.path(target), UNKNOWN)
            elif ">" in redirect.operator and not (target.isdigit() or target == "-"):
                command.outputs.append(command.path(target))
        _unwrap(command)
        if len(self.commands) == _MAX_COMMANDS:
            raise UnreadableError(f"the script runs more than the limit of {_MAX_COMMANDS:,} commands")
        self.commands.append(command)
        printed = self._run_command(command)
        if command.outputs:
            self._files[command.outputs[0]] = printed
        return printed

    def _run_command(self, command: Command) -> str:
        program, arguments = command.program, command.arguments
        if program in self._functions:
            return self._call([[self._functions[program]]], command, command.words)
        if script := inner_script(command):
            return self._call(parse(script[0], self._depth), command, script[1])
        if not program:
            self._assign({name: value for name, value in command.prefix.items() if name not in self._prefix})
        elif program in _DECLARING:
            self._assign(dict(word.partition("=")[::2] for word in arguments if _is_assignment(word)))
        elif program in ("for", "select", "read", "unset"):
            self._assign(dict.fromkeys(arguments[:1] if program == "for" else arguments, UNKNOWN))
        elif program in ("cd", "pushd", "popd"):
            self._folder = command.path(arguments[-1]) if arguments and arguments[-1] != "-" else UNKNOWN
        return _printed_by(command)

    def _call(self, script: Script, command: Command, arguments: list[str]) -> str:
        positions = {str(at): value for at, value in enumerate(arguments)}
        return self._run_apart(script, command.stdin, command.prefix | positions)

    def _assign(self, values: dict[str, str]) -> None:
        self._variables = known = dict(self._variables)
        for name, value in values.items():
            # Branches are flattened, so which of two values holds can't be told.
            is_sure = known.get(name, value) == value and len(value) <= _MAX_VARIABLE_LENGTH
            known[name] = value if is_sure else UNKNOWN

    def _fields(self, word: Word) -> list[str]:
        text = self._text(word)
        is_split = len(word) == 1 and isinstance(word[0], Variable) and not word[0].quoted
        return text.split() if is_split else [text]

    def _text(self, word: Word) -> str:
        return "".join([part if isinstance(part, str) else self._expand(part) for part in word])

    def _expand(self, part: Variable | Substitution) -> str:
        if isinstance(part, Variable):
            return self._prefix.get(part.name, self._variables.get(part.name, UNKNOWN))
        printed = self._run_apart(part.script, None)
        return UNKNOWN if part.opaque else printed.rstrip("\n")


def _is_assignment(word: str) -> bool:
    name, equals, _ = word.partition("=")
    return bool(equals) and name.isidentifier()


def _unwrap(command: Command) -> None:
    for depth in range(1, len(command.words) + 1):
        check_nesting(depth)
        count = next((at for at, word in enumerate([*command.words, ""]) if not _is_assignment(word)), 0)
        command.prefix.update(word.partition("=")[::2] for word in command.words[:count])
        command.words = command.words[count:]
        inner = inner_words(command)
        if not inner:
            return
        command.words = inner


def _printed_by(command: Command) -> str:
    program, arguments = command.program, command.arguments
    if program == "echo":
        return " ".join(word for word in arguments if word not in ("-n", "-e")) + "\n"
    if program == "printf" and arguments:
        template = arguments[0].replace("\\n", "\n")
        return "".join(template.replace("%s", word) for word in arguments[1:100] or [""])
    if program == "cat":
        return command.files.get(command.path(arguments[0]), UNKNOWN) if arguments else command.read("-")
    if program in ("which", "command") and arguments:
        return arguments[-1]
    return UNKNOWN if program else ""
