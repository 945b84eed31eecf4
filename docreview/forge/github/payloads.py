"""GitHub's JSON, as the forge interface's structs."""

import re
from typing import Any

from docreview.core.text import unify_newlines
from docreview.forge.interface import Comment, CommentKind, Issue, PullRequest

_HUNK = re.compile(r"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", re.MULTILINE)


def pull_request(data: Any) -> PullRequest:
    head, base = data["head"], data["base"]
    repo = base.get("repo") or {}
    return PullRequest(
        number=data["number"],
        title=data.get("title", ""),
        body=_body(data),
        url=data.get("html_url", ""),
        author=_user(data).get("login", "ghost"),
        is_open=data.get("state") != "closed",
        merged_at=data.get("merged_at"),
        updated_at=data.get("updated_at", ""),
        head_oid=head["sha"],
        head_branch=head["ref"],
        from_fork=(head.get("repo") or {}).get("full_name") != repo.get("full_name"),
        base_oid=base["sha"],
        base_branch=base["ref"],
        clone_url=repo.get("clone_url", ""),
        head_ref=f"refs/pull/{data['number']}/head",
        commits=data.get("commits", 0),
        changed_files=data.get("changed_files", 0),
    )


def issue(data: Any) -> Issue:
    summary = data.get("sub_issues_summary")
    return Issue(
        # From its address, since a transferred issue answers from its new repository.
        repo="/".join(data["html_url"].split("/")[-4:-2]),
        number=data["number"],
        title=data["title"],
        body=_body(data),
        url=data["html_url"],
        is_pull_request="pull_request" in data,
        has_sub_issues=summary is None or summary["total"] > 0,
        from_member=_is_member(data),
    )


def comment(data: Any, kind: CommentKind) -> Comment:
    return Comment(
        kind=kind,
        id=data["id"],
        url=data.get("html_url", ""),
        author=_user(data).get("login", "ghost"),
        is_bot=_user(data).get("type") == "Bot",
        is_member=_is_member(data),
        body=_body(data),
        created_at=data.get("created_at") or data.get("submitted_at") or "",
        is_reply=data.get("in_reply_to_id") is not None,
        is_pending=data.get("state") == "PENDING",
        commit=data.get("original_commit_id") or data.get("commit_id"),
        path=data.get("path"),
        start_line=data.get("original_start_line") or data.get("original_line") or data.get("line"),
        line=data.get("original_line") or data.get("line"),
        on_removed_line=data.get("side") == "LEFT",
        diff_hunk=data.get("diff_hunk", ""),
    )


def hunks(patch: str) -> list[range]:
    return [range(int(start), int(start) + int(count or 1)) for start, count in _HUNK.findall(patch)]


def _is_member(data: Any) -> bool:
    return data.get("author_association") in ("OWNER", "MEMBER", "COLLABORATOR")


def _user(data: Any) -> dict[str, str]:
    return data.get("user") or {}


def _body(data: Any) -> str:
    return unify_newlines(data.get("body") or "")
