"""A forge in memory, whose pull requests are branches of the sample repository."""

from collections.abc import Iterator

from docreview.core.clock import now
from docreview.demo.sample import LOCATION, URL, Sample
from docreview.forge.interface import Comment, CommentKind, ForgeError, Issue, PullRequest


class SampleForge:
    location = LOCATION

    def __init__(self, sample: Sample) -> None:
        self._sample = sample
        self._pulls: dict[int, PullRequest] = {}
        self._inline: dict[int, list[Comment]] = {}

    def open_pull(self, title: str, stage: str) -> PullRequest:
        repo = self._sample.repo
        number = len(self._pulls) + 1
        repo.run("checkout", "--quiet", "-b", stage, "main")
        self._sample.write(stage)
        head = self._sample.commit(title)
        repo.run("checkout", "--quiet", "main")
        self._pulls[number] = PullRequest(
            number=number,
            title=title,
            body="",
            url=f"{URL}/pull/{number}",
            author="writer",
            is_open=True,
            merged_at=None,
            updated_at=now(),
            head_oid=head,
            head_branch=stage,
            from_fork=False,
            base_oid=repo.run("rev-parse", "main").strip(),
            base_branch="main",
            clone_url=URL,
            head_ref=f"refs/heads/{stage}",
        )
        return self._pulls[number]

    def comment(self, pull: PullRequest, path: str, line: int, body: str) -> None:
        thread = self._inline.setdefault(pull.number, [])
        thread.append(
            Comment(
                kind="inline",
                id=len(thread) + 1,
                url=f"{pull.url}#discussion_r{len(thread) + 1}",
                author="reviewer",
                is_bot=False,
                is_member=True,
                body=body,
                created_at=now(),
                commit=pull.head_oid,
                path=path,
                start_line=line,
                line=line,
            )
        )

    def pull(self, number: int) -> PullRequest:
        return self._pulls[number]

    def pulls_updated_since(self, date: str) -> Iterator[PullRequest]:
        return (pull for pull in reversed(self._pulls.values()) if pull.updated_at >= date)

    def merge_base(self, pull: PullRequest) -> str:
        return pull.base_oid

    def git_settings(self, url: str) -> dict[str, str]:
        return {}

    def closing_issues(self, number: int) -> list[tuple[str, int]]:
        return []

    def issue(self, repo: str, number: int) -> Issue:
        raise ForgeError(f"the sample has no issue {repo}#{number}", 404)

    def sub_issues(self, issue: Issue) -> list[Issue]:
        return []

    def comments(self, number: int, kind: CommentKind) -> list[Comment]:
        return self._inline.get(number, []) if kind == "inline" else []
