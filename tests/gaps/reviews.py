"""Pull requests with review comments, and the log that they fill."""

from docreview.gaps.catch_up import catch_up
from docreview.gaps.entries import today
from docreview.gaps.listing import list_gaps
from docreview.gaps.log import LOG
from docreview.gaps.post_review import post_review
from docreview.project.change import open_change
from docreview.project.pulls import connect
from docreview.project.workspace import Workspace

# No built-in rule knows this phrase.
OFFENDING = "Then spin up a server."
CORRECTED = "Then start a server."


def line(text, status="open", date="2020-01-04", ref="PR-1", dimension="style"):
    return f"{date} | {ref} | {dimension} | {text} | {status}\n"


def suggestion(text, note=""):
    return f"{note}\n```suggestion\n{text}\n```"


def workspace(clone):
    return Workspace(str(clone.root))


def statuses(clone):
    return [(gap.text, gap.status) for gap in list_gaps(workspace(clone)).gaps]


class Reviews:
    def __init__(self, clone):
        self.clone = clone
        self.github = clone.github

    def open(self, number, text=OFFENDING, **details):
        """The text is line 3 of the pull request's page. An uncommitted log stays out of it."""
        (self.clone.root / ".git/info/exclude").write_text("gaplog/\n")
        self.clone.open_pull(number, {f"docs/{number}.md": f"# Page\n\n{text}\n"}, **details)
        self.clone.git("checkout", "--quiet", "main")

    def comment(self, number, body, date=None, **more):
        when = f"{date or today()}T09:00:00Z"
        return self.github.add_inline(number, f"docs/{number}.md", 3, body, created_at=when, **more)

    def read(self, number, write=True):
        return post_review(open_change(workspace(self.clone), str(number)), write=write)

    def review(self, number, text=OFFENDING, body=None, date=None):
        self.open(number, text)
        self.comment(number, body or suggestion(text.replace("spin up", "start")), date)
        return self.read(number)

    def catch_up(self, **options):
        return catch_up(workspace(self.clone), connect(workspace(self.clone)), **options)

    @property
    def gaps(self):
        return list_gaps(workspace(self.clone)).gaps

    @property
    def log(self):
        return self.clone.read(LOG)
