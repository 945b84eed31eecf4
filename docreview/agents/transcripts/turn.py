"""The steps of a turn, in no client's dialect."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from docreview.agents.events import edited_paths, named_arguments, shell_command

# Starts the claims gate's feedback, which some clients store as if the user had typed it.
FEEDBACK = "docreview (claims gate)"
# MCP tools that try the work out, as a command would.
_CHECKING_TOOLS = ("browser", "playwright", "chrome", "run_tests")


class Result(NamedTuple):
    """`exit_code` is None where the record doesn't tell."""

    exit_code: int | None
    output: str


NOT_RECORDED = Result(None, "")
STILL_RUNNING = Result(-1, "")


class Run:
    """Most results are never looked at, so each is parsed on demand."""

    def __init__(self, command: str, read_result: Callable[[], Result]) -> None:
        self.command = command
        self._read_result = read_result

    @cached_property
    def result(self) -> Result:
        return self._read_result()


class Edit(NamedTuple):
    paths: list[str]


class Said(NamedTuple):
    text: str


class Feedback:
    """The place where the claims gate blocked a stop."""


Step = Run | Edit | Said | Feedback


def tool_steps(tool: str, arguments: Any, read_result: Callable[[], Result]) -> Iterator[Step]:
    """A call as a step, if it ran a command or changed a file."""
    arguments = named_arguments(arguments)
    if "command" in arguments and (command := shell_command(tool, arguments)):
        yield Run(command, read_result)
    elif (paths := edited_paths(tool, arguments)) and not read_result().exit_code:
        yield Edit(paths)
    elif any(word in tool for word in _CHECKING_TOOLS):
        yield Run(tool, read_result)


def result_in(text: str, pattern: str, otherwise: int) -> Result:
    """For clients that give the exit code only inside the output."""
    codes = re.findall(pattern, text)
    return Result(int(codes[-1]) if codes else otherwise, text)


def text_of(content: Any) -> str:
    if isinstance(content, list):
        return "\n".join(filter(None, map(text_of, content)))
    return str(content.get("text", "") if isinstance(content, dict) else content or "")
