"""Compiles the regular expressions that rules bring, and refuses those that can't be run."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, partial
from typing import Any, cast

from docreview.core.text import shorten
from docreview.core.tomlfile import BadValueError
from docreview.engine.regexes import syntax
from docreview.engine.regexes.literals import is_plain

# A pattern that starts with this comment runs under a time limit, and so is refused less readily.
TIMED = "(?#timed)"
TIME_LIMIT_SECONDS = 1

_vetting = ContextVar("vetting", default=False)


@contextmanager
def vetting_patterns() -> Iterator[None]:
    """Rules built inside this have their patterns vetted. Built-in rules leave that to the tests."""
    token = _vetting.set(True)
    try:
        yield
    finally:
        _vetting.reset(token)


def vet_patterns(*patterns: str, ignore_case: bool = False, grouped: bool = False) -> None:
    """A kind calls this from `__post_init__`, and may then put off compiling until a page needs it.

    `grouped` patterns become part of a longer one.
    """
    for pattern in patterns if _vetting.get() else ():
        for form in (pattern, f"(?:{pattern})") if grouped else (pattern,):
            if problem := pattern_problem(form, ignore_case):
                raise BadValueError(problem, pattern)


def compile_pattern(pattern: str, *, ignore_case: bool) -> re.Pattern[str]:
    vet_patterns(pattern, ignore_case=ignore_case)
    return _compile(pattern, _flags(ignore_case))


@cache
def pattern_problem(pattern: str, ignore_case: bool = False) -> str | None:
    """Say why the pattern is invalid or could run away."""
    if is_plain(pattern):
        return None
    subject = f"the pattern `{shorten(pattern, 120)}`"
    try:
        syntax.parse(pattern)
        if syntax.has_property(pattern):
            _compile(pattern, _flags(ignore_case))
        cause = _runaway_cause(pattern, _flags(ignore_case))
    except (re.error, OverflowError, RecursionError) as error:
        return f"{subject} is invalid: {error}"
    return cause and f"{subject} could run away: {cause}"


@cache
def _flags(ignore_case: bool) -> int:
    return re.MULTILINE | (re.IGNORECASE if ignore_case else 0)


def _runaway_cause(pattern: str, flags: int) -> str | None:
    # It takes a repeated group or three repeats, and most patterns have neither.
    if sum(map(pattern.count, "*+{")) < 3 and not re.search(r"\)\s*[*+{]", pattern):
        return None
    from docreview.engine.regexes.runaway import runaway_cause

    return runaway_cause(pattern, flags, only_likely=pattern.startswith(TIMED))


@cache
def _compile(pattern: str, flags: int) -> re.Pattern[str]:
    is_timed = pattern.startswith(TIMED)
    if not is_timed:
        with suppress(re.error):
            return re.compile(pattern, flags)
    # Slower to load, but it has time limits, Unicode properties and lookbehinds of any width.
    import regex

    try:
        compiled = regex.compile(pattern, int(flags))
    except regex.error as error:
        raise re.error(str(error)) from None
    return cast(re.Pattern[str], _Timed(compiled) if is_timed else compiled)


class _Timed:
    """A pattern whose searches raise TimeoutError."""

    def __init__(self, compiled: object) -> None:
        self._compiled = compiled

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._compiled, name)
        return partial(member, timeout=TIME_LIMIT_SECONDS) if callable(member) else member
