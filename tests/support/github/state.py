"""What the fake GitHub holds: one bare repository, with its pull requests, issues and comments."""

import itertools
import re
import subprocess
from collections import defaultdict

from tests.support.github import shapes
from tests.support.sandbox import Sandbox


class Project:
    def __init__(self, bare, name, url):
        self.bare = Sandbox(bare)
        self.name = name
        self.url = url
        self.clone_url = f"{url}/{name}.git"
        self.pulls = {}
        # By (repository, number).
        self.issues = {}
        self.sub_issues = defaultdict(list)
        # Each by pull request number.
        self.closing = defaultdict(list)
        self.reviews = defaultdict(list)
        self.inline = defaultdict(list)
        self.conversation = defaultdict(list)
        # By commit.
        self.statuses = defaultdict(list)
        self._ids = itertools.count(1000)

    @property
    def repository(self):
        return shapes.repository(self.name, self.clone_url)

    def add_pull(self, number, base_sha, *, title="Edit docs", body="", branch="topic", base="main", **more):
        """Its head is whatever refs/pull/N/head holds. `fork` names the head's repository."""
        fork = more.pop("fork", None)
        self.pulls[number] = {
            **shapes.pull(number, more.pop("author", "author")),
            "title": title,
            "body": body,
            "html_url": f"{self.url}/{self.name}/pull/{number}",
            "head": shapes.branch(branch, "", shapes.repository(fork, self.url) if fork else self.repository),
            "base": shapes.branch(base, base_sha, self.repository),
            **more,
        }

    def head(self, number):
        return self.bare.git("rev-parse", f"refs/pull/{number}/head")

    def pull(self, number):
        pull = self.pulls[number]
        return {**pull, "head": {**pull["head"], "sha": self.head(number)}}

    def add_issue(self, number, title, body="", *, repo=None, parent=None):
        """`parent` is a number in this repository."""
        key = (repo or self.name, number)
        address = f"{self.url}/{key[0]}/issues/{number}"
        self.issues[key] = {
            **shapes.issue(number, "reporter"),
            "title": title,
            "body": body,
            "html_url": address,
        }
        if parent:
            self.sub_issues[self.name, parent].append(key)

    def issue(self, repo, number):
        if repo == self.name and number in self.pulls:
            pull = self.pulls[number]
            links = dict.fromkeys(["url", "html_url", "diff_url", "patch_url"], pull["html_url"])
            given = {key: pull[key] for key in ("title", "body", "html_url")}
            return {**shapes.issue(number, "author"), **given, "pull_request": links}
        summary = {"total": len(self.sub_issues[repo, number]), "completed": 0, "percent_completed": 0}
        return {**self.issues[repo, number], "sub_issues_summary": summary}

    def add_comment(self, number, body, **who):
        self.conversation[number].append(self._comment(number, "issuecomment-", body, **who))
        return self.conversation[number][-1]

    def add_review(self, number, body, *, state="COMMENTED", commit=None, **who):
        review = self._comment(number, "pullrequestreview-", body, **who)
        details = {
            "state": state,
            "commit_id": commit or self.head(number),
            "submitted_at": review["created_at"],
        }
        self.reviews[number].append(review | details)
        return self.reviews[number][-1]

    def add_inline(self, number, path, line, body, *, start_line=None, **more):
        """A comment on the head as it is now. `more` takes author, association and GitHub's own fields."""
        head = self.head(number)
        patch = next((file.get("patch", "") for file in self.files(number) if file["filename"] == path), "")
        place = {
            "path": path,
            "side": "RIGHT",
            "diff_hunk": _hunk_up_to(patch, line),
            "pull_request_review_id": None,
        }
        for name, value in (("commit_id", head), ("line", line), ("start_line", start_line)):
            place |= {name: value, f"original_{name}": value}
        self.inline[number].append(place | self._comment(number, "discussion_r", body, **more))
        return self.inline[number][-1]

    def files(self, number):
        span = f"{self.pulls[number]['base']['sha']}...{self.head(number)}"
        fields = iter(self.bare.git("diff", "--name-status", "-z", "-M", span).split("\0")[:-1])
        whole = subprocess.run(["git", "diff", "-M", span], cwd=self.bare.root, capture_output=True).stdout
        files = []
        for status, part in zip(fields, whole.decode(errors="replace").split("\ndiff --git "), strict=False):
            name = [next(fields) for _ in range(2 if status[0] == "R" else 1)][-1]
            kind = {"A": "added", "D": "removed", "R": "renamed"}.get(status[0], "modified")
            files.append(shapes.file(name, kind, part[part.find("\n@@") + 1 :] if "\n@@" in part else ""))
        return files

    def _comment(self, number, anchor, body, author="reviewer", association="MEMBER", **more):
        comment = shapes.comment(next(self._ids), author, association)
        address = f"{self.url}/{self.name}/pull/{number}#{anchor}{comment['id']}"
        return {**comment, "body": body, "html_url": address, **more}


def _hunk_up_to(patch, line):
    """GitHub's `diff_hunk`: the hunk, cut after the line that the comment is on."""
    kept, number = [], 0
    for text in patch.split("\n"):
        if header := re.match(r"@@ -\S+ \+(\d+)", text):
            kept, number = [], int(header[1]) - 1
        elif not text.startswith(("-", "\\")):
            number += 1
        kept.append(text)
        if number == line and not header:
            break
    return "\n".join(kept)
