"""`docreview-hook AGENT PHASE GATES`: reads a client's event, and always exits 0.

Most events concern no gate. Until one does, nothing is imported that Python hasn't loaded at its start.
"""

import _thread
import os
import sys
import time

from docreview.agents.events import Event, load_client
from docreview.agents.quick_json import parse_object

DEADLINE_SECONDS = 8
_answering = _thread.allocate_lock()
_SEPARATORS = str.maketrans(";&|()`=/$.", " " * 10, "'\"\\")
_PR_WORDS = {"gh", "pulls", "issues", "graphql"}
_EDIT_WORDS = "sed gsed perl ruby awk gawk tee sponge truncate rm cp mv install dd patch apply_patch apply"


def main() -> None:
    agent, phase, gates, *_ = [*(word.rstrip(";") for word in sys.argv[1:]), "", "", ""]
    event = Event(agent, phase, gates.split(","))
    _thread.start_new_thread(_give_up_at_deadline, (event,))
    try:
        output = _handle(event)
    except Exception as error:
        output = _fail_open(event, error)
    _answer(output)


def _handle(event: Event) -> str:
    payload = parse_object(sys.stdin.buffer.read().decode("utf-8", "replace"))
    if payload is None:
        raise ValueError("the event is not a JSON object")
    event.read(payload)
    if not any(_may_concern(gate, event) for gate in event.gates):
        return str(load_client(event.client).NO_DECISION)
    from docreview.agents.decisions import decide

    return decide(event)


def _may_concern(gate: str, event: Event) -> bool:
    words = set(event.command.translate(_SEPARATORS).split())
    if gate == "pr":
        return bool(words & _PR_WORDS) or any(
            noun in event.tool for noun in ("pull_request", "issue", "review")
        )
    if gate in ("plan", "size"):
        redirects = event.command.count(">") > sum(map(event.command.count, (">&", ">/dev/", "> /dev/")))
        return bool(event.paths or redirects or words.intersection(_EDIT_WORDS.split()))
    return True


def _fail_open(event: Event, error: Exception) -> str:
    from docreview.agents.decisions import fail_open

    return fail_open(event, error)


def _give_up_at_deadline(event: Event) -> None:
    """A client's own timeout would open the gate in silence."""
    chosen = os.environ.get("DOCREVIEW_HOOK_SECONDS", "")
    seconds = int(chosen) if chosen.isdecimal() else DEADLINE_SECONDS
    time.sleep(seconds)
    _answer(_fail_open(event, TimeoutError(f"no decision within the deadline of {seconds} s")))


def _answer(output: str) -> None:
    """The first thread to get here ends the process, and spares it Python's slow shutdown."""
    with _answering:
        try:
            os.write(sys.stdout.fileno(), output.encode())
        finally:
            os._exit(0)
