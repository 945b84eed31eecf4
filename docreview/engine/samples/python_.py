"""Python, with the fragments that docs quote and the syntax of releases newer than this one."""

import ast
import re
import warnings
from textwrap import indent

from docreview.engine.samples.fault import Fault

# What a fragment may be a part of: arguments, items of a dict, clauses, a decorator, a signature.
_FRAMES = (
    "f({}\n)",
    "{{{}\n}}",
    "def f({}\n): pass",
    "if x: pass\n{}",
    "try: pass\n{}",
    "{}\nfinally: pass",
    "{}\ndef f(): pass",
    "{}: pass",
    "def {}: pass",
    "x{}",
)
_NEWER_SYNTAX = (
    r"(?m)^[ \t]*(?:type \w+(?:\[.*\])? *=|(?:async )?(?:def|class) \w+\["
    r"|except\*? [\w.]+,|lazy (?:import|from) )"
    r"""|(?<!\w)(?:r?t|tr)["']|(?<!\w)r?f(["'])[^\n{]*\{[^\n}]*(?:\1|\\|$)"""
)
_NOT_PYTHON = (
    r"(?m)^[ \t]*(?:[%!?]|In \[|Out ?\[|Traceback |\w+(?:Error|Exception|Warning): |pip3? install |#>)"
)


def fault(text: str) -> Fault | None:
    error = _parse(text)
    if error is None or re.search(_NOT_PYTHON, text) or text.lstrip("\n").startswith((" ", "\t")):
        return None
    line = min(error.lineno or 1, text.count("\n") + 1)
    near = "\n".join(text.split("\n")[max(line - 2, 0) : max(error.end_lineno or line, line)])
    if "..." in near or re.search(_NEWER_SYNTAX, near) or _is_fragment(text, error):
        return None
    return Fault(line, error.msg.partition(" (detected")[0])


def _is_fragment(text: str, error: SyntaxError) -> bool:
    if error.msg.startswith("expected an indented block"):
        # A comment stands for the body, or the sample ends before it.
        lines = text.split("\n")
        opener = re.search(r"line (\d+)", error.msg)
        after = "\n".join(lines[int(opener[1]) :]).lstrip() if opener else ""
        if not after or after.startswith("#"):
            return True
    if "..." in text and ("follows keyword" in error.msg or "dictionary key" in error.msg):
        return True
    framed = [frame.format(text) for frame in _FRAMES] + ["match x:\n" + indent(text, " ")]
    return any(_parse(whole) is None for whole in framed)


def _parse(text: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except SyntaxError as error:
        return error
    return None
