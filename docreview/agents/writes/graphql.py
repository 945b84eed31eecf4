"""GraphQL mutations. They name a pull request by an id, which hides its number."""

import re

from docreview.agents.shell.command import UNKNOWN
from docreview.agents.writes.api import Request
from docreview.agents.writes.write import UNTOLD, Write

# The first match wins.
_ACTIONS = (
    (r"createPullRequest", "create"),
    (r"(?:add|update)(?:Issue)?Comment|(?:add|update)PullRequestReview(?:Comment|Thread\w*)", "comment"),
    (r"(?:add|submit|update)PullRequestReview", "review"),
    (r"mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest", "merge"),
    (r"\w*(?:PullRequest|ReviewThread|Labelable|Assignable|Lockable)\w*|requestReviews\w*", "metadata"),
    (r"deleteIssueComment|(?:un)?minimizeComment", "metadata"),
)
_STRING_OR_COMMENT = r'(?s)""".*?(?:"""|\Z)|"(?:[^"\\]|\\.)*+"?|#[^\n]*'


def mutation_writes(request: Request) -> list[Write]:
    query = request.field("query") or ""
    if query.strip() == UNKNOWN:
        # Only running the command would show whether it reads or writes.
        return [Write("comment", UNTOLD, None)]
    bare = re.sub(_STRING_OR_COMMENT, "", query)
    if not re.search(r"(?:^|\})\s*mutation\b", bare):
        return []
    actions = filter(
        None, (_action(name, bare, request) for name in re.findall(r"\b(\w++)\s*+\(\s*input\b", bare))
    )
    return [Write(action, None if action == "create" else UNTOLD, None) for action in actions]


def _action(mutation: str, query: str, request: Request) -> str | None:
    if mutation == "updatePullRequest" and re.search(r"\bbody\s*:", query):
        return "description"
    # An issue's id starts with I_, and a pull request's with PR_.
    if re.search(r"""(?:^|["\n])I_\w{6}""", "\n".join([request.body, *request.fields.values()])):
        return None
    return next((action for pattern, action in _ACTIONS if re.fullmatch(pattern, mutation)), None)
