"""Merges the hooks into a client's settings, and takes them out again."""

import json
import os
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from docreview.agents.events import GATES
from docreview.agents.install.contracts import CONTRACTS, PROGRAM, entries
from docreview.agents.install.files import ProjectFile
from docreview.agents.project import Project
from docreview.core.errors import DocreviewError
from docreview.core.storage import write_atomically

Settings = dict[str, Any]
_OUR_COMMAND = re.compile(rf"(?:^|[/\\\s]){PROGRAM}\S* \w+ \w+ ([\w,]+)")


class Handler(NamedTuple):
    event: str
    matcher: str
    command: str


def install(project: Project, agent: str, gates: list[str]) -> bool:
    """Return whether the file changed."""
    file = ProjectFile(project.root, CONTRACTS[agent].settings)
    before = parse(file)
    after = {"version": 1} if CONTRACTS[agent].is_flat and "version" not in before else {}
    settings: Settings = after | before | {"hooks": _without_ours(before.get("hooks", {}))}
    for event, entry in entries(agent, gates).items():
        settings["hooks"][event] = [*settings["hooks"].get(event, []), entry]
    if _in_any_order(settings) == _in_any_order(before):
        return False
    if not any(handlers(before)):
        original = json.dumps({"schema": 1, "text": file.text})
        write_atomically(project.note_path("settings", file.path), original)
    file.write(_layout(settings, file.text or ""))
    return True


def uninstall(project: Project, agent: str) -> bool:
    """If nothing else has changed since `install`, the file gets its old bytes back."""
    file = ProjectFile(project.root, CONTRACTS[agent].settings)
    before = parse(file)
    if not any(handlers(before)):
        return False
    left = before | {"hooks": _without_ours(before["hooks"])}
    note = project.take_note("settings", file.path)
    original = json.loads(note)["text"] if note else None
    if _essence(left) == _essence(json.loads((original or "").strip() or "{}")):
        file.write(original)
    else:
        file.write(
            _layout({key: value for key, value in left.items() if key != "hooks" or value}, file.text or "")
        )
    return True


def has_hooks(root: str, agent: str) -> bool:
    """Told without parsing, so that a fault in the settings of a client without them stops nothing."""
    return PROGRAM in (ProjectFile(root, CONTRACTS[agent].settings).text or "")


def installed_gates(root: str, agent: str) -> list[str]:
    commands = [handler.command for handler in handlers(parse(ProjectFile(root, CONTRACTS[agent].settings)))]
    return [gate for gate in GATES if any(gate in gates_of(command) for command in commands)]


def gates_of(command: str) -> list[str]:
    found = _OUR_COMMAND.search(command)
    return found[1].split(",") if found else []


def handlers(settings: Settings) -> Iterator[Handler]:
    """Only ours."""
    for event, listed in settings.get("hooks", {}).items():
        for entry in listed if isinstance(listed, list) else ():
            for handler in _inside(entry) or [entry]:
                if gates_of(command := _command(handler)):
                    yield Handler(event, entry.get("matcher") or "", command)


def parse(file: ProjectFile) -> Settings:
    try:
        settings = json.loads((file.text or "").strip() or "{}")
    except json.JSONDecodeError as error:
        is_comment = error.doc[error.pos : error.pos + 2] in ("//", "/*")
        cause = "a comment, which a merge would lose" if is_comment else f"invalid JSON ({error.msg})"
        raise DocreviewError(
            f"{file.name}:{error.lineno}: {cause}. Nothing was changed. Fix the line, or paste in"
            " the hooks that `docreview hooks install --print` shows"
        ) from None
    hooks = settings.get("hooks", {}) if isinstance(settings, dict) else None
    events = {hook.event for contract in CONTRACTS.values() for hook in contract.hooks}
    if not isinstance(hooks, dict) or not all(isinstance(hooks.get(event, []), list) for event in events):
        raise DocreviewError(f"{file.name}: expected an object whose `hooks` maps each event to a list")
    return dict(settings)


def _inside(entry: Any) -> list[Any]:
    return entry["hooks"] if isinstance(entry, dict) and isinstance(entry.get("hooks"), list) else []


def _command(handler: Any) -> str:
    key = "powershell" if os.name == "nt" else "bash"
    return str(handler.get(key) or handler.get("command")) if isinstance(handler, dict) else ""


def _without_ours(hooks: Settings) -> Settings:
    """A group or an event goes too, if it held only our hooks."""
    left = {event: _others(listed) if isinstance(listed, list) else listed for event, listed in hooks.items()}
    return {event: listed for event, listed in left.items() if listed or not hooks[event]}


def _others(listed: list[Any]) -> list[Any]:
    left = [entry | {"hooks": _others(_inside(entry))} if _inside(entry) else entry for entry in listed]
    return [
        new
        for old, new in zip(listed, left, strict=True)
        if not gates_of(_command(old)) and (_inside(new) or not _inside(old))
    ]


def _essence(settings: Settings) -> Settings:
    """Without what `install` adds around the hooks."""
    hooks = {event: listed for event, listed in settings.get("hooks", {}).items() if listed != []}
    return {"version": 1} | settings | {"hooks": hooks}


def _in_any_order(settings: Settings) -> Settings:
    hooks = settings.get("hooks", {}).items()
    ordered = {event: sorted(map(json.dumps, listed)) for event, listed in hooks if isinstance(listed, list)}
    return settings | {"hooks": ordered}


def _layout(settings: Settings, old: str) -> str:
    indent = re.search(r"(?m)^[ \t]+", old)
    text = json.dumps(settings, indent=indent[0] if indent else 2, ensure_ascii=False) + "\n"
    return text.replace("\n", "\r\n") if "\r\n" in old else text
