"""Keeps credentials out of messages and logs."""

import os
import re

_SECRET_NAME = r"\w{0,40}(?:TOKEN|SECRET|PASSWORD|PASSWD|API_?KEY)\w{0,40}"
_SECRET = re.compile(
    r"(?<=://)[^/\s@]{1,500}(?=@)|\b(?:gh[pousr]_|github_pat_|glpat-|ATATT|sk-|xox[abp]-)[\w=-]{16,}|\bAKIA\w{16}"
)
_LABELLED = re.compile(
    rf"""(?i)(authorization:\s*(?:\w+\s+)?|\bbearer\s+|\b{_SECRET_NAME}=["']?|--(?:token|password)[= ]"""
    r"""|(?<!\S)(?:-u|--user)\s+["']?[^\s:]{1,200}:)[^\s"']+"""
)
_MASK = "***"


def redact(text: str) -> str:
    for name, value in os.environ.items():
        if len(value) >= 8 and value in text and re.fullmatch(_SECRET_NAME, name, re.IGNORECASE):
            text = text.replace(value, _MASK)
    return _LABELLED.sub(rf"\1{_MASK}", _SECRET.sub(_MASK, text))
