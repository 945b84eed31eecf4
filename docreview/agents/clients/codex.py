"""Codex CLI, which speaks Claude Code's dialect."""

from docreview.agents.clients.claude import NO_DECISION, answer, read

__all__ = ["NO_DECISION", "answer", "read"]
