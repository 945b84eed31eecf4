"""A turn's events, as each client records them. An event is an edit, a command, a prompt or a reply."""

import json


def edit(path):
    return {"type": "edit", "path": path}


def command(text, exit_code=0, output=""):
    return {"type": "command", "command": text, "exit_code": exit_code, "output": output}


def prompt(text="Fix it."):
    return {"type": "prompt", "text": text}


def reply(text):
    return {"type": "reply", "text": text}


def transcript(agent, events):
    records = (record for at, event in enumerate(events) for record in _WRITERS[agent](event, f"id-{at}"))
    return "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records)


def _claude(event, id):
    def record(role, content):
        return {"type": role, "isSidechain": False, "message": {"role": role, "content": content}}

    if event["type"] == "prompt":
        return [record("user", event["text"])]
    if event["type"] == "reply":
        return [record("assistant", [{"type": "text", "text": event["text"]}])]
    is_edit, code = event["type"] == "edit", event.get("exit_code")
    arguments = (
        {"file_path": event["path"]} if is_edit else {"command": event["command"], **event.get("more", {})}
    )
    call = {"type": "tool_use", "id": id, "name": "Edit" if is_edit else "Bash", "input": arguments}
    output = (f"Exit code {code}\n" if code else "") + event.get("output", "")
    result = {"type": "tool_result", "tool_use_id": id, "content": output, "is_error": bool(code)}
    return [record("assistant", [call]), record("user", [result])]


def _codex(event, id):
    if event["type"] == "edit":
        item = {"type": "FileChange", "changes": {event["path"]: {"type": "update"}}, "status": "completed"}
    elif event["type"] == "command":
        item = {
            "type": "CommandExecution",
            "command": ["/bin/bash", "-lc", event["command"]],
            "aggregated_output": event["output"],
            "exit_code": event["exit_code"],
        }
    else:
        kind = "UserMessage" if event["type"] == "prompt" else "AgentMessage"
        item = {"type": kind, "content": [{"type": "text", "text": event["text"]}]}
    return [{"type": "event_msg", "payload": {"type": "item_completed", "item": {**item, "id": id}}}]


def _gemini(event, id):
    if event["type"] == "prompt":
        return [{"id": id, "type": "user", "content": [{"text": event["text"]}]}]
    message = {"id": id, "type": "gemini", "content": event.get("text", "")}
    if event["type"] == "reply":
        return [message]
    if event["type"] == "edit":
        call, output = {"name": "replace", "args": {"file_path": event["path"]}}, "Modified."
    else:
        call = {"name": "run_shell_command", "args": {"command": event["command"]}}
        code = f"Exit Code: {event['exit_code']}\n" if event["exit_code"] else ""
        output = f"<untrusted_context>\nOutput: {event['output'] or '(empty)'}\n{code}</untrusted_context>"
    result = [{"functionResponse": {"name": call["name"], "response": {"output": output}}}]
    return [
        {**message, "toolCalls": [{**call, "status": "scheduled"}]},
        {**message, "toolCalls": [{**call, "status": "success", "result": result}]},
        {"id": f"{id}-result", "type": "user", "content": result},
        {"$set": {"lastUpdated": "2027-01-02T10:00:00Z"}},
    ]


def _copilot(event, id):
    if "text" in event:
        kind = "user.message" if event["type"] == "prompt" else "assistant.message"
        return [{"type": kind, "data": {"content": event["text"]}}]
    if event["type"] == "edit":
        start = {"toolName": "edit", "arguments": {"path": event["path"]}}
        end = {"fileEdits": [{"kind": "edit", "path": event["path"]}]}
    else:
        start = {"toolName": "bash", "arguments": {"command": event["command"]}}
        end = {"result": {"content": event["output"]}, "shellExecution": {"exitCode": event["exit_code"]}}
    return [
        {"type": "tool.execution_start", "data": {"toolCallId": id, **start}},
        {"type": "tool.execution_complete", "data": {"toolCallId": id, "success": True, **end}},
    ]


_WRITERS = {"claude": _claude, "codex": _codex, "gemini": _gemini, "copilot": _copilot}
