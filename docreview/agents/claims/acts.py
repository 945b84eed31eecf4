"""A turn as single acts: each edit, and each check with its outcome."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from docreview.agents.claims.programs import changed_files, kinds_of
from docreview.agents.paths import is_told, kind_of
from docreview.agents.project import Project
from docreview.agents.shell.command import UNKNOWN, Command
from docreview.agents.shell.edits import git_verb
from docreview.agents.shell.walk import commands_in
from docreview.agents.transcripts.turn import Edit, Feedback, Run, Said, Step
from docreview.core.text import one_line, shorten

TESTS_PASSED = r"(?im)\b[1-9]\d* (?:tests? )?pass(?:ed|ing)\b|^ok\s|test result: ok|\b0 failures\b"
_TESTS_FAILED = (
    r"(?m)\b[1-9]\d* (?:failed|failing|failures?|errors? in \d)|^(?:--- )?FAIL(?:ED)?\b(?!: +0$)"
    r"|\bFail(?:ed|ures): +[1-9]|^not ok"
)
_NOTHING_RAN = (
    r"(?i)no tests? (?:ran|found|to run|files)|\b(?:collected|ran|running) 0 (?:items|tests)|\b0 pass"
    r"|\d (?:skipped|deselected)"
)
_FAILED = (
    r"(?im)\berror(?: \w+\d|\[\w+\])?:|^error\b|\b[1-9]\d* (?:errors?|problems?|broken)\b|^traceback"
    r"|^fatal:|npm err|\b(?:build|deploy\w*|compilation) fail|command not found|\[rejected\]"
    r"|^make.{0,9}\*\*\*|^\S+:\d+:\d+: \w|would reformat"
)
# These tools exit 0 whatever they report.
_BAD_REPORTS = {
    "probe": r"(?im)^(?:HTTP/\S+ )?5\d\d\b|server error|bad gateway|unavailable|CrashLoop|\b404\b",
    "ci": r"(?i)\b(?:fail|failure|failed|pending|in_progress|queued|cancelled)\b",
}
# From a tool that rewrites files of its own choosing.
_NO_CHANGE = r"(?m)Already up.to.date|is up to date|^All checks passed"
COLOUR = r"\x1b\[[\d;]*m"


class Change(NamedTuple):
    path: str
    kind: str


class Check:
    def __init__(self, run: Run, command: Command, kinds: set[str], is_last: bool) -> None:
        self.command = command
        self._run = run
        self._kinds = kinds
        # The exit code is that of the script's last command.
        self._owns_exit_code = is_last and "||" not in run.command

    @cached_property
    def kinds(self) -> set[str]:
        is_test = self._kinds == {"run"} and re.search(TESTS_PASSED, self.output)
        return self._kinds | {"test"} if is_test else self._kinds

    @cached_property
    def output(self) -> str:
        return re.sub(COLOUR, "", self._run.result.output[-100_000:])

    @property
    def name(self) -> str:
        return shorten(one_line(" ".join(self.command.words)).replace(UNKNOWN, "…"), 80)

    @property
    def is_recorded(self) -> bool:
        return self._run.result.exit_code is not None or bool(self.output)

    @cached_property
    def succeeded(self) -> bool:
        code, output = self._run.result.exit_code, self.output
        if "$?" in self._run.command and re.search(
            r"(?im)^(?:\w*(?:exit|code|rc|status)\D{0,7})?[1-9]\d*$", output
        ):
            return False
        if "search" in self.kinds:
            # Finding nothing is a result too.
            return code in (None, 0, 1)
        if "test" in self.kinds and re.search(_TESTS_FAILED, output):
            return False
        if "test" in self.kinds and re.search(TESTS_PASSED, output) and not self._owns_exit_code:
            return True
        if "test" in self.kinds and re.search(_NOTHING_RAN, output) and not re.search(TESTS_PASSED, output):
            return False
        if code or any(re.search(_BAD_REPORTS[kind], output) for kind in self.kinds & _BAD_REPORTS.keys()):
            return False
        return (self._owns_exit_code and code == 0) or not re.search(_FAILED, output)


Act = Change | Check | Run | Said | Feedback


class Turn:
    """The acts, the last one first. The transcript is read only as far as someone looks."""

    def __init__(self, steps: Iterator[Step], project: Project) -> None:
        self._project = project
        self._source = (act for step in steps for act in self._acts_of(step))
        self._acts: list[Act] = []
        self._read_script = cache(self._read)

    def __iter__(self) -> Iterator[Act]:
        at = 0
        while True:
            if at == len(self._acts):
                if (act := next(self._source, None)) is None:
                    return
                self._acts.append(act)
            yield self._acts[at]
            at += 1

    def changes(self) -> Iterator[Change]:
        return (act for act in self if isinstance(act, Change))

    def checks(self) -> Iterator[Check]:
        return (act for act in self if isinstance(act, Check))

    def runs(self) -> Iterator[Run]:
        return (act for act in self if isinstance(act, Run))

    def _acts_of(self, step: Step) -> Iterator[Act]:
        if isinstance(step, Edit):
            yield from self._changes(step.paths)
            return
        yield step
        if not isinstance(step, Run):
            return
        for at, (command, kinds, changes) in enumerate(self._read_script(step.command)):
            # A script that generates source files is an edit, and no check.
            if kinds and not (kinds == {"run"} and any(change.kind == "code" for change in changes)):
                yield Check(step, command, kinds, is_last=at == 0)
            yield from (one for one in changes if one.path or not re.search(_NO_CHANGE, step.result.output))

    def _read(self, script: str) -> list[tuple[Command, set[str], list[Change]]]:
        # A shell is listed before the script that it runs, so it is never the last command.
        commands = _outside_stash(commands_in(script, self._project.folder))
        return [(one, kinds_of(one), list(self._changes(changed_files(one)))) for one in reversed(commands)]

    def _changes(self, paths: list[str]) -> Iterator[Change]:
        for path in paths:
            if not is_told(path):
                yield Change("", kind_of(path.replace(UNKNOWN, "").lstrip("/") or "files"))
            elif inside := self._project.relative(path):
                if (kind := kind_of(inside)) != "scratch":
                    yield Change(inside, kind)
            # An agent can work in a second project, but not in a device or a temporary file.
            elif not re.match(r"/(?:dev|tmp|private|var)/|.*[/\\](?:Temp|\.claude|\.gemini)[/\\]", path):
                yield Change(path, kind_of(path.lstrip("/")))


def _outside_stash(commands: list[Command]) -> list[Command]:
    """`git stash; TEST; git stash pop` shows the old failure, and leaves the files as they were."""
    stashes = [at for at, command in enumerate(commands) if git_verb(command)[0] == "stash"]
    if len(stashes) == 2 and "pop" in commands[stashes[1]].words:
        return commands[: stashes[0]] + commands[stashes[1] + 1 :]
    return commands
