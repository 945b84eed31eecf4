"""A fake GitHub Enterprise server: the REST API, one GraphQL query, and git over HTTP."""

import base64
import os
import re
import subprocess
from dataclasses import dataclass
from urllib.parse import urlencode

from tests.support.github import shapes
from tests.support.github.state import Project
from tests.support.loopback import LoopbackServer, Reply

API = "/api/v3"
TOKEN = "ghp_fakeTokenForTests0123456789"
_BODY_LIMIT = 65_536


@dataclass
class Fault:
    method: str
    pattern: str
    reply: Reply
    times: int
    after_storing: bool


class FakeGitHub(LoopbackServer, Project):
    def __init__(self, bare, name="acme/docs"):
        LoopbackServer.__init__(self)
        Project.__init__(self, bare, name, self.url)
        self.env = {"GITHUB_API_URL": self.url + API, "GITHUB_TOKEN": TOKEN}
        self.is_private = False
        self.is_read_only = False
        # A login that ends in [bot] behaves as a workflow's token does.
        self.login = "writer"
        self._faults = []

    def fail(self, method, pattern, status, *, message="Failed", headers=None, times=99, after_storing=False):
        reply = Reply(status, {"message": message}, headers or {})
        self._faults.append(Fault(method, pattern, reply, times, after_storing))

    @property
    def api_requests(self):
        return [request for request, _ in self.exchanges if request.path.startswith("/api/")]

    def answer(self, request):
        for fault in self._faults:
            if fault.times and fault.method == request.method and re.search(fault.pattern, request.path):
                fault.times -= 1
                if fault.after_storing:
                    self._route(request)
                return fault.reply
        return self._route(request)

    def _route(self, request):
        credentials = request.headers.get("Authorization", "").rpartition(" ")[2]
        if request.path.startswith(f"/{self.name}.git/"):
            is_known = base64.b64decode(credentials).endswith(TOKEN.encode())
            return self._git(request) if is_known or not self.is_private else _error(401, "Unauthorized")
        if credentials != TOKEN and (credentials or request.method != "GET"):
            return _error(401, "Bad credentials")
        if request.path == "/api/graphql":
            return self._closing_issues(request.json["variables"]["number"])
        if request.method != "GET" and self.is_read_only:
            return _error(403, "Resource not accessible by integration")
        for route, handler in self._routes(request).items():
            found = re.fullmatch(route, f"{request.method} {request.path.removeprefix(API)}")
            if found and (credentials or not self.is_private):
                try:
                    result = handler(*(int(g) if g.isdigit() and len(g) < 20 else g for g in found.groups()))
                except KeyError:
                    break
                return self._page(request, result) if isinstance(result, list) else _as_reply(result)
        return _error(404, "Not Found")

    def _routes(self, request):
        repo = f"/repos/(?i:{re.escape(self.name)})"
        return {
            "GET /user": self._user,
            f"GET {repo}/pulls": self._all_pulls,
            rf"GET {repo}/pulls/(\d+)": self.pull,
            rf"GET {repo}/pulls/(\d+)/files": self.files,
            rf"GET {repo}/pulls/(\d+)/comments": lambda number: self.inline[number],
            rf"GET {repo}/pulls/(\d+)/reviews": lambda number: self.reviews[number],
            rf"GET {repo}/issues/(\d+)/comments": lambda number: self.conversation[number],
            r"GET /repos/([^/]+/[^/]+)/issues/(\d+)": self.issue,
            r"GET /repos/([^/]+/[^/]+)/issues/(\d+)/sub_issues": self._sub_issues,
            rf"GET {repo}/compare/(\w+)\.\.\.(\w+)": self._compare,
            rf"GET {repo}/commits/(\w+)/status": self._combined_status,
            rf"POST {repo}/pulls/(\d+)/reviews": lambda number: self._review(number, request.json),
            rf"POST {repo}/issues/(\d+)/comments": lambda number: self._post(number, request.json["body"]),
            rf"PATCH {repo}/issues/comments/(\d+)": lambda number: self._edit(number, request.json["body"]),
            rf"POST {repo}/statuses/(\w+)": lambda sha: self._status(sha, request.json),
        }

    def _page(self, request, items):
        size, page = min(int(request.query.get("per_page", 30)), 100), int(request.query.get("page", 1))
        following = f"{self.url}{request.path}?{urlencode({**request.query, 'page': page + 1})}"
        headers = {"Link": f'<{following}>; rel="next"'} if page * size < len(items) else {}
        return Reply(200, items[(page - 1) * size : page * size], headers)

    def _user(self):
        is_app = self.login.endswith("[bot]")
        return _error(403, "Resource not accessible by integration") if is_app else shapes.account(self.login)

    def _all_pulls(self):
        return sorted(map(self.pull, self.pulls), key=lambda pull: pull["updated_at"], reverse=True)

    def _sub_issues(self, repo, number):
        return [self.issue(*key) for key in self.sub_issues[repo, number]]

    def _closing_issues(self, number):
        nodes = [
            {"number": issue, "repository": {"nameWithOwner": repo}} for repo, issue in self.closing[number]
        ]
        page = {"nodes": nodes, "pageInfo": {"hasNextPage": False, "endCursor": None}}
        return Reply(200, {"data": {"repository": {"pullRequest": {"closingIssuesReferences": page}}}})

    def _compare(self, base, head):
        return shapes.comparison(base, self.bare.git("merge-base", base, head))

    def _combined_status(self, sha):
        latest = {status["context"]: status for status in self.statuses[sha]}
        return shapes.combined_status(sha, self.repository, list(latest.values()))

    @property
    def _poster(self):
        return {"author": self.login, "association": "NONE" if self.login.endswith("[bot]") else "MEMBER"}

    def _review(self, number, review):
        comments = review.get("comments", [])
        if any(r["state"] == "PENDING" and r["user"]["login"] == self.login for r in self.reviews[number]):
            return _error(
                422, "Unprocessable Entity", "User can only have one pending review per pull request"
            )
        patches = {file["filename"]: file.get("patch", "") for file in self.files(number)}
        if not all(_is_anchored(comment, patches.get(comment["path"], "")) for comment in comments):
            return _error(422, "Unprocessable Entity", "Line could not be resolved")
        if not review.get("body") or any(len(part["body"]) > _BODY_LIMIT for part in [review, *comments]):
            return _error(422, "Validation Failed", "Body is blank or too long")
        for comment in comments:
            place = {key: comment[key] for key in ("path", "line", "body", "start_line") if key in comment}
            self.add_inline(number, **place, **self._poster)
        state = "COMMENTED" if review.get("event") else "PENDING"
        return self.add_review(
            number, review["body"], state=state, commit=review["commit_id"], **self._poster
        )

    def _post(self, number, body):
        if len(body) > _BODY_LIMIT:
            return _error(422, "Validation Failed", "Body is too long")
        return Reply(201, self.add_comment(number, body, **self._poster))

    def _edit(self, number, body):
        comment = {one["id"]: one for thread in self.conversation.values() for one in thread}[number]
        if len(body) > _BODY_LIMIT:
            return _error(422, "Validation Failed", "Body is too long")
        comment["body"] = body
        return comment

    def _status(self, sha, status):
        if len(status["description"]) > 140:
            return _error(422, "Validation Failed", "description is too long")
        self.statuses[sha].append(shapes.status(**status))
        return Reply(201, self.statuses[sha][-1])

    def _git(self, request):
        variables = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(self.bare.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": request.headers.get("Git-Protocol", ""),
            "HTTP_CONTENT_ENCODING": request.headers.get("Content-Encoding", ""),
            "REQUEST_METHOD": request.method,
            "PATH_INFO": request.path.removeprefix(f"/{self.name}.git"),
            "QUERY_STRING": urlencode(request.query),
            "CONTENT_TYPE": request.headers.get("Content-Type", ""),
        }
        output = subprocess.run(
            ["git", "http-backend"], env=variables, input=request.body, capture_output=True
        )
        head, _, body = output.stdout.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        return Reply(int(headers.pop("Status", "200").split()[0]), body, headers)


def _as_reply(result):
    return result if isinstance(result, Reply) else Reply(200, result)


def _error(status, message, *errors):
    details = {"errors": list(errors)} if errors else {}
    return Reply(status, {"message": message, "documentation_url": "https://example.com/", **details})


def _is_anchored(comment, patch):
    """Both ends must lie in one hunk, with the start above the end."""
    first = comment.get("start_line", comment["line"])
    hunks = re.findall(r"(?m)^@@ -\S+ \+(\d+)(?:,(\d+))?", patch)
    is_ordered = first < comment["line"] or "start_line" not in comment
    return is_ordered and any(int(at) <= first and comment["line"] < int(at) + int(n or 1) for at, n in hunks)
