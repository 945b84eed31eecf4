"""`gh pr`, `gh issue` and `gh api`."""

from __future__ import annotations

from docreview.agents.shell.command import UNKNOWN, Command
from docreview.agents.shell.options import Options
from docreview.agents.writes.api import Request, api_writes
from docreview.agents.writes.write import BRANCH, CURRENT, UNTOLD, Write, number_in

_BODY = "-b --body -F --body-file"
_CREATE = (
    f"{_BODY} -a --assignee -B --base -H --head -l --label -m --milestone -p --project"
    " -r --reviewer -T --template -t --title --recover"
)
_LISTS = " ".join(
    f"--{change}-{noun}"
    for change in ("add", "remove")
    for noun in ("assignee", "label", "project", "reviewer")
)
# The options that take a value differ by verb: `-c` is a switch in `review`, and takes text in `close`.
_VALUED = {
    "comment": _BODY,
    "review": _BODY,
    "edit": f"{_BODY} {_LISTS} -B --base -m --milestone -t --title",
    "create": _CREATE,
    "new": _CREATE,
    "merge": f"{_BODY} -A --author-email --match-head-commit -t --subject",
    "ready": "",
    "close": "-c --comment -r --reason --duplicate-of",
    "reopen": "-c --comment",
    "lock": "-r --reason",
    "unlock": "",
    "update-branch": "",
    "revert": f"{_BODY} -t --title",
}
_API_VALUED = (
    "-X --method -f --raw-field -F --field -H --header -p --preview -q --jq"
    " -t --template --input --hostname --cache"
)


def gh_writes(command: Command) -> list[Write]:
    group, verb, *_ = [*Options(command.arguments, "-R --repo").operands, "", ""]
    if group == "api":
        return _api(command, Options(command.arguments, _API_VALUED))
    if group not in ("pr", "issue") or verb not in _VALUED:
        return []
    options = Options(command.arguments, f"-R --repo {_VALUED[verb]}")
    if options.has("-h --help -w --web --dry-run"):
        return []
    action, repo = _action(verb, options), _repo(command, options.value("-R --repo"))
    if action == "create":
        return [Write(action, None, repo)] if group == "pr" else []
    if group == "issue":
        return [write for selector in options.operands[2:] if (write := _on_issue(action, selector, repo))]
    write = Write(action, *_target(options.operands[2] if options.operands[2:] else "", repo))
    write.moves_head = verb == "update-branch"
    return [write]


def _action(verb: str, options: Options) -> str:
    if verb in ("create", "new"):
        return "create"
    if verb == "review":
        return "approve" if options.has("-a --approve") else "review"
    if verb == "edit" and options.has(_BODY):
        return "description"
    if verb in ("close", "reopen") and options.has("-c --comment"):
        return "comment"
    return (
        verb
        if verb in ("comment", "merge") and not options.has("--delete-last --disable-auto")
        else "metadata"
    )


def _repo(command: Command, option: str | None) -> str | None:
    repo = option or command.variable("GH_REPO")
    if not repo:
        return None
    repo = repo.rpartition("://")[2].rpartition("@")[2].replace(":", "/", repo.startswith("git@"))
    repo = repo.rstrip("/").removesuffix(".git")
    host = command.variable("GH_HOST")
    return f"{host}/{repo}" if host and repo.count("/") == 1 else repo


def _target(selector: str, repo: str | None) -> tuple[int | str, str | None]:
    parts = selector.partition("://")[2].replace("#", "/").replace("?", "/").split("/")
    if len(parts) > 4:
        return number_in(parts[4]), "/".join(parts[:3]).removeprefix("www.")
    if not selector or UNKNOWN in selector:
        return UNTOLD if selector else CURRENT, repo
    number = number_in(selector)
    return BRANCH + selector if number == UNTOLD else number, repo


def _on_issue(action: str, selector: str, repo: str | None) -> Write | None:
    if "/pull/" in selector:
        return Write(action, *_target(selector, repo))
    if "/issues/" in selector or action == "metadata":
        return None
    return Write(action, number_in(selector), repo, may_be_issue=True)


def _api(command: Command, options: Options) -> list[Write]:
    if options.has("-h --help") or len(options.operands) < 2:
        return []
    fields = dict(field.partition("=")[::2] for field in options.values("-f --raw-field"))
    for name, _, value in (field.partition("=") for field in options.values("-F --field")):
        fields[name] = command.read(value[1:]) if value.startswith("@") else value
    source = options.value("--input")
    method = options.value("-X --method") or ("POST" if fields or source else "GET")
    request = Request(method, options.operands[1], fields, command.read(source) if source else "")
    request.host = options.value("--hostname") or command.variable("GH_HOST")
    request.default_repo = _repo(command, None)
    return api_writes(request)
