"""The short text that teaches an agent the pipeline, in the file that its client reads."""

import re

from docreview.agents.install.contracts import CONTRACTS
from docreview.agents.install.files import ProjectFile
from docreview.reports.templating import render

_CURSOR_HEADER = "---\nalwaysApply: true\n---\n"
# The line break in front is ours too, so that removal leaves the file as it was.
_BLOCK = re.compile(r"(?s)(?:\r?\n)?<!-- docreview:start -->.*?<!-- docreview:end -->(?:\r?\n)?")


def add_instructions(root: str, agent: str, gates: list[str]) -> bool:
    """Return whether the file changed."""
    file = ProjectFile(root, CONTRACTS[agent].instructions)
    old = file.text or (_CURSOR_HEADER if agent == "cursor" else "")
    found = _BLOCK.search(old)
    before, after = (old[: found.start()], old[found.end() :]) if found else (old, "")
    block = ("\n" if before else "") + render("agent-instructions.md.j2", gates=gates)
    text = before + (block.replace("\n", "\r\n") if "\r\n" in old else block) + after
    if text != file.text:
        file.write(text)
    return text != file.text


def remove_instructions(root: str, agent: str) -> bool:
    file = ProjectFile(root, CONTRACTS[agent].instructions)
    left, count = _BLOCK.subn("", file.text or "")
    if count:
        file.write(None if left in ("", _CURSOR_HEADER) else left)
    return bool(count)
