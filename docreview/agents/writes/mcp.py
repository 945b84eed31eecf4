"""The tools of GitHub's MCP server. Each client puts its own prefix before a tool's name."""

from __future__ import annotations

from docreview.agents.writes.write import UNTOLD, Write, number_in

_ACTIONS = {
    "add_comment_to_pending_review": "comment",
    "add_issue_comment": "comment",
    "add_pull_request_review_comment": "comment",
    "add_reply_to_pull_request_comment": "comment",
    "create_pull_request_review": "review",
    "pull_request_review_write": "review",
    "submit_pending_pull_request_review": "review",
    "issue_write": "description",
    "update_issue": "description",
    "update_issue_body": "description",
    "update_pull_request": "description",
    "update_pull_request_body": "description",
    "merge_pull_request": "merge",
    "create_pull_request": "create",
    "delete_pending_pull_request_review": "metadata",
    "request_copilot_review": "metadata",
    "request_pull_request_reviewers": "metadata",
    "resolve_review_thread": "metadata",
    "update_pull_request_branch": "metadata",
    "update_pull_request_draft_state": "metadata",
    "update_pull_request_state": "metadata",
    "update_pull_request_title": "metadata",
}
_NUMBER_KEYS = ("pullNumber", "pull_number", "pr_number", "issue_number")


def mcp_writes(tool: str, arguments: dict[str, object]) -> list[Write]:
    action = next((action for name, action in _ACTIONS.items() if tool.endswith(name)), None)
    # Other trackers' servers have tools of the same names, and no owner.
    if (
        action is None
        or "owner" not in arguments
        or (tool.endswith("issue_write") and "issue_number" not in arguments)
    ):
        return []
    key = next((key for key in _NUMBER_KEYS if key in arguments), None)
    pr = number_in(str(arguments[key]).removesuffix(".0")) if key else UNTOLD
    repo = f"{arguments['owner']}/{arguments.get('repo')}"
    action = _refine(action, arguments)
    return [Write(action, None if action == "create" else pr, repo, may_be_issue=key == "issue_number")]


def _refine(action: str, arguments: dict[str, object]) -> str:
    if action == "description" and arguments.get("body") is None:
        return "metadata"
    if action == "review" and arguments.get("method") in (
        "delete_pending",
        "resolve_thread",
        "unresolve_thread",
    ):
        return "metadata"
    return "approve" if action == "review" and str(arguments.get("event")).upper() == "APPROVE" else action
