"""No comment, review, description or merge without scans of the pull request's current head."""

from __future__ import annotations

from docreview.agents.events import Event, Verdict
from docreview.agents.project import Project
from docreview.agents.writes.mcp import mcp_writes
from docreview.agents.writes.script import BYPASS_VARIABLE, script_writes
from docreview.agents.writes.write import Write


def decide(event: Event, project: Project) -> Verdict | None:
    writes = (
        script_writes(event.command, project.folder)
        if event.command
        else mcp_writes(event.tool, event.arguments)
    )
    if not writes:
        return None
    settings = project.settings()
    gated = [write for write in writes if is_gated(write, settings.gated)]
    if not gated:
        return None
    from docreview.agents.pulls.refusals import first_refusal

    bypasses = [write.bypass for write in gated if write.bypass]
    refusal = first_refusal(
        [write for write in gated if not (write.bypass and settings.allow_bypass)], project
    )
    if refusal:
        forbidden = (
            f" This project forbids {BYPASS_VARIABLE}." if bypasses and not settings.allow_bypass else ""
        )
        return Verdict("block", f"docreview (pr gate): {refusal}{forbidden}")
    return (
        Verdict("bypass", reason="; ".join(bypasses))
        if bypasses and settings.allow_bypass
        else Verdict("pass")
    )


def is_gated(write: Write, actions: tuple[str, ...]) -> bool:
    return ("review" if write.action == "approve" else write.action) in actions
