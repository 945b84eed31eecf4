"""Which comments POST-REVIEW reads."""

from docreview.config.settings import Settings
from docreview.engine.exclusions import excluded
from docreview.forge.interface import MARKER, Comment, ForgeReader, PullRequest
from docreview.markup.formats import format_of

# The reasons that are about who wrote a comment, so that it shows no review by a person.
NO_REVIEWER = ("docreview", "bot", "outsider", "author", "unsent")


def all_comments(forge: ForgeReader, pull: PullRequest) -> list[Comment]:
    comments = forge.comments(pull.number, "inline")
    comments = comments + forge.comments(pull.number, "review") + forge.comments(pull.number, "conversation")
    return sorted(comments, key=lambda comment: (comment.created_at, comment.id))


def key_of(comment: Comment) -> str:
    return f"{comment.kind}-{comment.id}"


def why_left_out(comment: Comment, pull: PullRequest, settings: Settings) -> str | None:
    """The reason, if one shows without reading what the comment says."""
    gaps = settings.gaps
    login = comment.author.lower()
    is_reviewer = comment.is_member or gaps.include_outsiders or login in map(str.lower, gaps.reviewers)
    reasons = {
        "docreview": MARKER in comment.body,
        "bot": comment.is_bot
        or login.endswith(("[bot]", "-bot", "-robot"))
        or login in map(str.lower, gaps.ignore_authors),
        "outsider": not is_reviewer,
        # What an author writes under their own pull request answers the review.
        "author": comment.kind != "inline" and comment.author == pull.author,
        "unsent": comment.is_pending,
        "reply": comment.is_reply,
        "empty": not comment.body.strip(),
        "not-documentation": bool(comment.path) and not is_page(comment.path or "", settings),
    }
    return next((reason for reason, applies in reasons.items() if applies), None)


def is_page(path: str, settings: Settings) -> bool:
    return format_of(path) is not None and not excluded(path, settings)
