"""Rewrites a pattern from the syntax of Vale's regexp2 to Python's."""

import re

from docreview.core.tomlfile import BadValueError
from docreview.engine.patterns import TIMED, pattern_problem
from docreview.engine.regexes.literals import is_plain

_TOKEN = re.compile(
    r"\\x\{\w+\}|\\k<\w+>|\\b[?*+]|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^]\\])*+\]|\(\?[imsx-]+\)|\(\?<(?=\w)|\{,|.",
    re.S,
)
_CLASS_TOKEN = re.compile(r"\\x\{\w+\}|\[:\w+:\]|-?\\[dswDSW]-?|\\.|.", re.S)
_SPELLINGS = {
    r"\z": r"\Z",
    r"\Z": r"(?=\n?\Z)",
    r"\b?": "",
    r"\b*": "",
    r"\b+": r"\b",
    "{,": r"\{,",
    "(?<": "(?P<",
}
_POSIX_CLASSES = {
    "[:alnum:]": "a-zA-Z0-9",
    "[:alpha:]": "a-zA-Z",
    "[:ascii:]": r"\x00-\x7f",
    "[:blank:]": r" \t",
    "[:cntrl:]": r"\x00-\x1f\x7f",
    "[:digit:]": "0-9",
    "[:graph:]": "!-~",
    "[:lower:]": "a-z",
    "[:print:]": " -~",
    "[:punct:]": r"!-/:-@\[-`{-~",
    "[:space:]": r"\s",
    "[:upper:]": "A-Z",
    "[:word:]": r"\w",
    "[:xdigit:]": "0-9a-fA-F",
}


def runnable_pattern(pattern: str, written: str, ignore_case: bool = False) -> str:
    """Raises BadValueError for `written`, the part of the pattern that stands in a file."""
    translated = translate_pattern(pattern)
    if problem := pattern_problem(translated, ignore_case):
        # Published styles have patterns that are unsafe in theory and fine in use.
        translated = TIMED + translated
        if pattern_problem(translated, ignore_case):
            raise BadValueError(problem, written.strip().partition("\n")[0])
    return translated


def translate_pattern(pattern: str) -> str:
    """As in Vale, `^` and `$` match at line breaks only after `(?m)`."""
    if is_plain(pattern):
        return pattern
    tokens = _TOKEN.findall(pattern)
    if "^" in tokens or "$" in tokens:
        tokens.insert(0, "(?-m)")
    else:
        tokens = [token for token in tokens if token != "(?m)"]
    return "".join(_with_scoped_flags(tokens))


def _with_scoped_flags(tokens: list[str]) -> list[str]:
    """A flag such as `(?i)` holds to the end of its group. Python needs a group of its own for that."""
    written: list[str] = []
    # For each open group, the openings of the flags that it has set.
    groups: list[list[str]] = [[]]
    for token in tokens:
        flags = groups[-1]
        if token.startswith("(?") and token.endswith(")"):
            flags.append(f"{token[:-1]}:")
            written.append(flags[-1])
        elif token == "|":
            written += [")" * len(flags), token, *flags]
        elif token == ")" and len(groups) > 1:
            written += [")" * len(groups.pop()), token]
        else:
            written.append(_respell(token))
            if token.startswith("("):
                groups.append([])
    return [*written, ")" * len(groups[0])]


def _respell(token: str) -> str:
    if token.startswith("[") and len(token) > 1:
        return f"[{''.join(map(_respell_in_class, _CLASS_TOKEN.findall(token[1:-1])))}]"
    if token.startswith(r"\x{"):
        return rf"\U{token[3:-1]:0>8}"
    if token.startswith(r"\k<"):
        return f"(?P={token[3:-1]})"
    return _SPELLINGS.get(token, token)


def _respell_in_class(token: str) -> str:
    if token.startswith(r"\x{"):
        return _respell(token)
    if token in ("[", "&", "|", "~"):
        return f"\\{token}"
    # Beside a shorthand, as in `[\w-.]`, a hyphen is itself.
    is_shorthand = len(token) > 2 and token[0] != "["
    return token.replace("-", r"\-") if is_shorthand else _POSIX_CLASSES.get(token, token)
