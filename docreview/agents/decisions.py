"""Asks the gates, logs what they say, and words the reply. A gate that breaks lets the event through."""

import gc
import sys

from docreview.agents.events import AGENTS, GATES, Event, Verdict, load, load_client
from docreview.agents.project import Project
from docreview.core.errors import DocreviewError


def decide(event: Event) -> str:
    # The process is about to end, and a long transcript makes many small objects.
    gc.disable()
    project = Project(event.folder)
    verdicts: dict[str, Verdict] = {}
    for gate in _not_run_elsewhere(event, project):
        try:
            verdict = _ask(gate, event, project)
        except Exception as error:
            verdict = _broken(gate, error)
        if verdict:
            verdicts[gate] = verdict
    return _conclude(event, project, verdicts)


def fail_open(event: Event, error: Exception) -> str:
    gates = ",".join(event.gates)
    folder = event.folder if isinstance(event.folder, str) else ""
    return _conclude(event, Project(folder), {gates: _broken(gates, error)})


def _ask(gate: str, event: Event, project: Project) -> Verdict | None:
    if gate not in GATES:
        raise DocreviewError("this release has no such gate; upgrade docreview")
    # Ahead of a stop, the claims gate only takes notes.
    name = "journal" if gate == "claims" and event.phase != "stop" else gate
    verdict: Verdict | None = load(f"gates.{name}").decide(event, project)
    return verdict


def _not_run_elsewhere(event: Event, project: Project) -> list[str]:
    """A client that borrowed this hook can run some of its gates from its own settings too."""
    if event.client == event.agent:
        return event.gates
    from docreview.agents.install.settings import installed_gates

    own = installed_gates(project.root, event.client)
    return [gate for gate in event.gates if gate not in own]


def _broken(gate: str, error: Exception) -> Verdict:
    is_worded = isinstance(error, DocreviewError | OSError | ValueError)
    cause = str(error) if is_worded else f"unexpected input or a bug ({error!r})"
    return Verdict(
        "fail-open", f"docreview: the {gate} gate could not check this, and let it through: {cause}"
    )


def _conclude(event: Event, project: Project, verdicts: dict[str, Verdict]) -> str:
    no_decision: str = load_client(event.client).NO_DECISION if event.client in AGENTS else ""
    if not verdicts:
        return no_decision
    import json

    from docreview.agents.log import record
    from docreview.core.secrets import redact

    for gate, verdict in verdicts.items():
        verdict.message = redact(verdict.message)
        if verdict.decision == "fail-open":
            print(verdict.message, file=sys.stderr)
        record(project, event, gate, verdict)
    blocks = [verdict for verdict in verdicts.values() if verdict.decision == "block"]
    message = "\n\n".join(verdict.message for verdict in blocks or verdicts.values() if verdict.message)
    if not message or event.client not in AGENTS:
        return no_decision
    return json.dumps(
        load_client(event.client).answer(event, Verdict("block" if blocks else "advise", message))
    )
