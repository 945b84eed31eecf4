"""Requests to GitHub's REST and GraphQL APIs."""

from __future__ import annotations

from docreview.agents.shell.command import UNKNOWN
from docreview.agents.writes.write import UNTOLD, Write, number_in


class Request:
    def __init__(self, method: str, url: str, fields: dict[str, str], body: str) -> None:
        self.method = method.upper()
        self.url = url
        self.fields = fields
        self.body = body
        self.host: str | None = None
        # What `{owner}/{repo}` stands for, if the command tells.
        self.default_repo: str | None = None

    def field(self, name: str) -> str | None:
        """A field's value. It is UNKNOWN if the body may hold it and can't be read."""
        if name in self.fields or not self.body:
            return self.fields.get(name)
        import json

        try:
            content = json.loads(self.body, strict=False)
        except ValueError:
            # A variable in place of a value breaks the JSON, and leaves the keys to be seen.
            _, key, rest = self.body.partition(f'"{name}"')
            return rest.lstrip(': "') if key else UNKNOWN if self.body.startswith(UNKNOWN) else None
        return str(content[name]) if isinstance(content, dict) and name in content else None


def api_writes(request: Request) -> list[Write]:
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return []
    path = request.url.partition("?")[0]
    if "://" in path:
        host, _, path = path.partition("://")[2].partition("/")
        host = host.rpartition("@")[2].lower()
        is_cloud = host == "api.github.com" or host.endswith(".ghe.com")
        request.host = host.removeprefix("api.") if is_cloud else host
    steps = [step for step in path.split("/") if step]
    if steps[-1:] == ["graphql"]:
        from docreview.agents.writes.graphql import mutation_writes

        return mutation_writes(request)
    write = _rest_write(request, steps)
    return [write] if write else []


def _rest_write(request: Request, steps: list[str]) -> Write | None:
    start = steps.index("repos") + 1 if "repos" in steps else 0
    # A variable can hold both the owner and the name, or the whole start of the address.
    is_short = UNKNOWN in "".join(steps[start : start + 1]) and steps[start + 1 : start + 2] in (
        ["pulls"],
        ["issues"],
    )
    if not start and not is_short:
        return None
    end = start + (1 if is_short else 2)
    route = [*steps[end:], "", "", ""]
    section, selector, rest = route[0], route[1], route[2:]
    repo = _repo(request, "/".join(steps[start:end]))
    if section == "pulls" and not selector:
        return Write("create", None, repo)
    if section not in ("pulls", "issues") or not selector:
        return None
    action = _action(request, ["comments", *rest[1:]] if selector == "comments" else rest)
    write = Write(action, UNTOLD if selector == "comments" else number_in(selector), repo)
    write.may_be_issue, write.moves_head = section == "issues", rest[0] == "update-branch"
    return write


def _repo(request: Request, name: str) -> str | None:
    if "{" in name or ":" in name:
        return request.default_repo
    return f"{request.host}/{name}" if request.host else name


def _action(request: Request, route: list[str]) -> str:
    if request.method == "DELETE" or "reactions" in route or "dismissals" in route:
        return "metadata"
    if route[0] == "reviews":
        return "approve" if (request.field("event") or "").upper().startswith("APPROVE") else "review"
    if not route[0]:
        return "metadata" if request.field("body") is None else "description"
    return {"comments": "comment", "merge": "merge"}.get(route[0], "metadata")
