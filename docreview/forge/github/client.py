"""The forge interface, for one GitHub repository."""

from base64 import b64encode
from collections.abc import Iterator
from itertools import takewhile
from typing import Any
from urllib.parse import urlsplit

from docreview.core.text import shorten
from docreview.forge.github import payloads
from docreview.forge.github.api import Api
from docreview.forge.interface import Comment, CommentKind, ForgeError, Issue, NewComment, PullRequest, Status
from docreview.forge.location import Location
from docreview.forge.tokens import find_token, token_variables

_COMMENT_PATHS = {
    "inline": "pulls/{}/comments",
    "review": "pulls/{}/reviews",
    "conversation": "issues/{}/comments",
}
_STATUS_LENGTH = 140
_NO_SUCH_ROUTE = (404, 405, 501)
_CLOSING_ISSUES = """query($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) {
    closingIssuesReferences(first: 100, after: $after) {
      nodes { number repository { nameWithOwner } }
      pageInfo { hasNextPage endCursor } } } } }"""


class GitHub:
    def __init__(self, location: Location, *, is_remote: bool = False) -> None:
        self.location = location
        self._token = find_token(location, is_remote=is_remote)
        variables = token_variables(location, is_remote=is_remote)
        self._api = Api(location, self._token, variables[0] if variables else None)
        self._name = location.name

    @property
    def _repo(self) -> str:
        return f"/repos/{self._name}"

    def pull(self, number: int) -> PullRequest:
        data = self._api.get(f"{self._repo}/pulls/{number}", self._subject(number))
        # Reads follow a renamed repository's redirect, but writes need its present name.
        self._name = (data["base"].get("repo") or {}).get("full_name", self._name)
        return payloads.pull_request(data)

    def pulls_updated_since(self, date: str) -> Iterator[PullRequest]:
        subject = f"the repository {self.location.name}"
        listed = self._api.pages(
            f"{self._repo}/pulls", subject, state="all", sort="updated", direction="desc"
        )
        return takewhile(lambda pull: pull.updated_at >= date, map(payloads.pull_request, listed))

    def merge_base(self, pull: PullRequest) -> str:
        path = f"{self._repo}/compare/{pull.base_oid}...{pull.head_oid}"
        return str(self._api.get(path, self._subject(pull.number), per_page=1)["merge_base_commit"]["sha"])

    def git_settings(self, url: str) -> dict[str, str]:
        address = urlsplit(url)
        if not self._token or address.scheme not in ("http", "https") or address.netloc != self.location.host:
            return {}
        credentials = b64encode(f"x-access-token:{self._token}".encode()).decode()
        return {
            f"http.{address.scheme}://{address.netloc}/.extraheader": f"Authorization: Basic {credentials}"
        }

    def closing_issues(self, number: int) -> list[tuple[str, int]]:
        # GraphQL takes no anonymous requests, which leaves the links in the description.
        if not self._api.has_token:
            return []
        owner, name = self._name.split("/")
        subject = f"the issues linked to {self._subject(number)}"
        found: list[tuple[str, int]] = []
        after = None
        while True:
            try:
                reply = self._api.graphql(
                    _CLOSING_ISSUES, subject, owner=owner, name=name, number=number, after=after
                )
            except ForgeError as error:
                if error.status in _NO_SUCH_ROUTE:
                    return found
                raise
            if reply.get("errors"):
                raise ForgeError(f"can't read {subject}: {reply['errors'][0].get('message')}", 403)
            try:
                page = reply["data"]["repository"]["pullRequest"]["closingIssuesReferences"]
            except (KeyError, TypeError):
                raise ForgeError(f"can't read {subject}: the reply holds none", 502) from None
            found += [(node["repository"]["nameWithOwner"], node["number"]) for node in page["nodes"] if node]
            if not page.get("pageInfo", {}).get("hasNextPage"):
                return found
            after = page["pageInfo"]["endCursor"]

    def issue(self, repo: str, number: int) -> Issue:
        return payloads.issue(self._api.get(f"/repos/{repo}/issues/{number}", f"issue {repo}#{number}"))

    def sub_issues(self, issue: Issue) -> list[Issue]:
        if not issue.has_sub_issues:
            return []
        path = f"/repos/{issue.repo}/issues/{issue.number}/sub_issues"
        try:
            return [payloads.issue(data) for data in self._api.pages(path, f"the sub-issues of {issue.url}")]
        except ForgeError as error:
            # Older servers have no sub-issues.
            if error.status == 404:
                return []
            raise

    def comments(self, number: int, kind: CommentKind) -> list[Comment]:
        path = f"{self._repo}/{_COMMENT_PATHS[kind].format(number)}"
        return [payloads.comment(data, kind) for data in self._api.pages(path, self._subject(number))]

    def viewer(self) -> str | None:
        try:
            return str(self._api.get("/user", "the token's user")["login"])
        except ForgeError as error:
            # An app's token, such as a workflow's, has no user.
            if error.status in (403, 404):
                return None
            raise

    def commentable_lines(self, number: int) -> dict[str, list[range]]:
        files = self._api.pages(f"{self._repo}/pulls/{number}/files", self._subject(number))
        return {file["filename"]: payloads.hunks(file.get("patch") or "") for file in files}

    def create_review(self, pull: PullRequest, body: str, comments: list[NewComment]) -> Comment:
        content = {
            "commit_id": pull.head_oid,
            "event": "COMMENT",
            "body": body,
            "comments": [_anchored(comment) for comment in comments],
        }
        reply = self._api.send("POST", f"{self._repo}/pulls/{pull.number}/reviews", "the review", content)
        return payloads.comment(reply, "review")

    def create_comment(self, number: int, body: str) -> Comment:
        return self._write_comment("POST", f"issues/{number}/comments", body)

    def update_comment(self, comment: Comment, body: str) -> Comment:
        return self._write_comment("PATCH", f"issues/comments/{comment.id}", body)

    def statuses(self, oid: str) -> list[Status]:
        combined = self._api.get(f"{self._repo}/commits/{oid}/status", "the commit's statuses", per_page=100)
        return [Status(one["context"], one["state"], one["description"]) for one in combined["statuses"]]

    def set_status(self, oid: str, status: Status, url: str) -> None:
        content = {
            "context": status.context,
            "state": status.state,
            "description": shorten(status.description, _STATUS_LENGTH),
            "target_url": url,
        }
        self._api.send("POST", f"{self._repo}/statuses/{oid}", "the commit status", content)

    def _write_comment(self, verb: str, path: str, body: str) -> Comment:
        reply = self._api.send(verb, f"{self._repo}/{path}", "the summary comment", {"body": body})
        return payloads.comment(reply, "conversation")

    def _subject(self, number: int) -> str:
        return f"pull request {self.location.name}#{number}"


def _anchored(comment: NewComment) -> dict[str, Any]:
    anchored = {"path": comment.path, "line": comment.line, "side": "RIGHT", "body": comment.body}
    if comment.start_line < comment.line:
        anchored |= {"start_line": comment.start_line, "start_side": "RIGHT"}
    return anchored
