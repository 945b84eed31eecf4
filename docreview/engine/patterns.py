"""Compiles the regular expressions that rules bring."""

import re

from docreview.core.tomlfile import BadValueError


def compile_pattern(pattern: str, *, ignore_case: bool) -> re.Pattern[str]:
    try:
        return re.compile(pattern, re.MULTILINE | (re.IGNORECASE if ignore_case else 0))
    except re.error as error:
        raise BadValueError(f"the pattern `{pattern}` is invalid: {error}", pattern) from None
