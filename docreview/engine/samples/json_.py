"""JSON, with comments, several values in a row, or the members of an object without its braces."""

import json
import re

from docreview.engine.samples.fault import Fault

_STRING_OR_COMMENT = r"""(?s)("(?:[^"\\\n]|\\.)*+"?)|(?:(?<!:)//|(?<!\S)#)[^\n]*|/\*.*?(?:\*/|\Z)"""
_MEMBER = r'\s*"(?:[^"\\\n]|\\.)*"\s*:'
# Numbers stay text, since Python refuses to convert a very long one.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str)


def fault(text: str) -> Fault | None:
    if _first_error(text) is None:
        return None
    code = re.sub(_STRING_OR_COMMENT, lambda found: found[1] or "\n" * found[0].count("\n"), text)
    if code != text:
        # A comment often stands for the members that are left out, after a comma.
        code = re.sub(r",(?=\s*[}\]])", "", code)
    if not re.match(r'\s*[{\["]', code):
        return None  # A heading or a command comes first, so this is more than JSON.
    code = code.rstrip().removesuffix(",")
    error = _first_error(f"{{{code}}}" if re.match(_MEMBER, code) else code)
    return _explain(error) if error else None


def _first_error(text: str) -> json.JSONDecodeError | None:
    gap = re.compile(r"[\s,]*")
    at = 0
    try:
        while (skipped := gap.match(text, at)) and skipped.end() < len(text):
            at = _DECODER.raw_decode(text, skipped.end())[1]
    except json.JSONDecodeError as error:
        return error
    return None


def _explain(error: json.JSONDecodeError) -> Fault:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    # Releases of Python place and word this fault differently.
    if (before.endswith(",") and after.startswith(("}", "]"))) or "trailing comma" in error.msg:
        comma = error.doc.rindex(",", 0, error.pos + 1)
        return Fault(error.doc.count("\n", 0, comma) + 1, "a comma before the closing bracket")
    problem = error.msg.removesuffix(" at").removesuffix(" starting")
    return Fault(error.lineno, problem if after.strip() else "a bracket is never closed")
