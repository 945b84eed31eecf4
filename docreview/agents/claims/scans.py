"""Whether "I ran the scan" has a fresh gate artifact behind it."""

import os
import re
from glob import escape, glob

from docreview.agents.claims.acts import Change, Check, Turn
from docreview.agents.claims.wording import Claim
from docreview.agents.project import Project
from docreview.agents.pulls.clone import Clone
from docreview.agents.pulls.evidence import Evidence
from docreview.evidence.store import FOLDER, LOCAL, ArtifactError, Artifacts
from docreview.forge.location import Location

_SUFFIX = "-gate.json"


def lack_of_scan(claim: Claim, turn: Turn, project: Project) -> str | None:
    if "docreview" not in claim.clause and any("scanner" in check.kinds for check in turn.checks()):
        return None
    named = re.search(r"(?i)(?:\bPR[ -]?#?|#)(\d+)", claim.sentence)
    label = f"PR-{named[1]}" if named else _latest_label(project.root)
    artifacts = Artifacts(project.root, label)
    try:
        gate = artifacts.read("gate.json")
    except ArtifactError as error:
        fault: str | None = str(error)
    else:
        fault = _edited_since(
            turn, project, artifacts.path("gate.json"), gate["files"] if label == LOCAL else []
        )
        if not fault and label == LOCAL and project.repo().commit("HEAD") not in (gate["pr_head_oid"], None):
            fault = f"the scan is stale: it covers {gate['pr_head_oid']}, not the latest commit"
        elif not fault and label != LOCAL:
            location, number = Location(gate["host"], gate["repo"]), int(gate["pr_number"])
            head = Clone(project).heads(location).of_number(number)
            fault = Evidence(project.root, location, number).fault_in("gate.json", head.oid if head else None)
    return fault and f"{fault}; run `{'docreview run' if label == LOCAL else f'docreview run {label}'}`"


def _latest_label(root: str) -> str:
    found = glob(os.path.join(escape(root), FOLDER, f"*{_SUFFIX}"))
    return os.path.basename(max(found, key=os.path.getmtime)).removesuffix(_SUFFIX) if found else LOCAL


def _edited_since(turn: Turn, project: Project, artifact: str, scanned: list[str]) -> str | None:
    edited: list[str] = []
    for act in turn:
        if isinstance(act, Check) and act.command.program == "docreview" and "run" in act.command.words:
            if edited:
                return f"{edited[0] or 'a file'} changed after the scan"
            break
        if isinstance(act, Change) and act.kind != "notes":
            edited.append(act.path)
    for name in filter(None, edited + scanned):
        path = os.path.join(project.root, name)
        if os.path.exists(path) and os.path.getmtime(path) > os.path.getmtime(artifact):
            return f"{name} changed after the scan"
    return None
