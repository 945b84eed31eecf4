"""Cursor's transcript has no known format, so the hooks note each step of a turn for the claims gate."""

from docreview.agents.events import Event
from docreview.agents.project import Project, append_line
from docreview.agents.quick_json import format_object, parse_object
from docreview.core.secrets import redact

# Runners print their verdict last.
_LENGTH_KEPT = 20_000


def decide(event: Event, project: Project) -> None:
    code, output = _result(event) if event.command else ("", "")
    texts = {"said": event.message or "", "command": event.command, "output": output}
    entry = {key: redact(text[-2 * _LENGTH_KEPT :])[-_LENGTH_KEPT:] for key, text in texts.items()}
    line = format_object({**entry, "paths": "\n".join(event.paths), "code": code})
    append_line(project.note_path("journal", event.session), line)


def _result(event: Event) -> tuple[str, str]:
    """The exit code, if the event tells it, and the output."""
    if "error_message" in event.payload:
        return "1", str(event.payload["error_message"])
    sent = event.payload.get("tool_output") or ""
    fields = sent if isinstance(sent, dict) else parse_object(sent) or {"output": sent}
    code = fields.get("exitCode")
    output = "\n".join(str(fields[key]) for key in ("output", "stdout", "stderr") if fields.get(key))
    return "" if code is None else str(code), output
