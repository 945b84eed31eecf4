"""The local log of decisions, one JSON object a line."""

import json
import os
import sys
import time
from contextlib import suppress

from docreview.agents.events import Event, Verdict
from docreview.agents.project import Project, append_line
from docreview.agents.quick_json import parse_object
from docreview.core.errors import DocreviewError
from docreview.core.secrets import redact

DECISIONS = "decisions.jsonl"
LABELS = "labels.jsonl"
Entry = dict[str, str]
_MAX_LENGTH = 600


def record(project: Project, event: Event, gate: str, verdict: Verdict) -> None:
    texts = {"subject": event.command or " ".join(event.paths) or event.tool, "message": verdict.message}
    entry = {
        "id": os.urandom(4).hex(),
        "agent": event.client,
        "session": str(event.session),
        "phase": "subagent-stop" if event.subagent else event.phase,
        "gate": gate,
        "decision": verdict.decision,
        # Cut after redaction, or half a secret could stay.
        **{key: redact(str(text)[:20_000])[:_MAX_LENGTH] for key, text in (texts | verdict.facts).items()},
    }
    try:
        append(project, DECISIONS, entry)
    except (OSError, DocreviewError) as error:
        print(f"docreview: can't log the decision: {error}", file=sys.stderr)


def append(project: Project, name: str, entry: Entry) -> None:
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    append_line(project.state_path(name), json.dumps({"schema": 1, "at": now, **entry}))


def read(project: Project, name: str) -> list[Entry]:
    with suppress(FileNotFoundError), open(project.state_path(name), "rb") as file:
        entries = (parse_object(line.decode(errors="replace")) for line in file)
        return [entry for entry in entries if entry and "id" in entry]
    return []
