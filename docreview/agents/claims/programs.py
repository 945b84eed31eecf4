"""What a command checks or changes."""

import re

from docreview.agents.shell.command import UNKNOWN, Command
from docreview.agents.shell.edits import git_verb, written_files
from docreview.agents.shell.options import Options

_TOOLS = {
    "test": "pytest py.test unittest doctest tox nox jest vitest mocha ava karma rspec phpunit pest ctest"
    " bats cypress playwright behave cucumber nextest gotestsum prove",
    "lint": "ruff flake8 pylint black isort eslint prettier biome stylelint rubocop shellcheck hadolint"
    " yamllint actionlint golangci-lint gofmt staticcheck pre-commit tflint sqlfluff ktlint swiftlint"
    " jsonlint xmllint",
    "types": "mypy pyright basedpyright tsc vue-tsc pyre ty flow",
    "build": "gcc g++ cc clang javac rustc cmake ninja webpack esbuild rollup xcodebuild msbuild"
    " py_compile compileall",
    "docs": "vale lychee markdownlint markdownlint-cli2 markdown-link-check linkchecker linkinator"
    " htmltest htmlproofer muffet codespell cspell typos aspell doc8 rstcheck sphinx-lint docreview"
    " redocly spectral",
    "docs build": "mkdocs sphinx-build hugo jekyll docusaurus antora asciidoctor mdbook",
    "deploy": "vercel ansible-playbook cap kamal",
    "probe": "curl wget http https xh grpcurl nc ping dig psql mysql sqlite3 redis-cli",
    "search": "grep rg ag egrep diff cmp jq yq find test",
    "scanner": "trivy semgrep snyk bandit gitleaks grype codeql sonar-scanner pip-audit",
}
_KINDS_BY_TOOL = {tool: kinds.split() for kinds, tools in _TOOLS.items() for tool in tools.split()}
# Words in the name of a script, a subcommand or a make target.
_TASKS = {
    "test": "test tests spec specs e2e smoke coverage unit integration",
    "lint": "lint clippy vet fmt format validate",
    "types": "typecheck types tsc mypy",
    "build": "build compile package assemble",
    "docs": "docs doc html linkcheck links spellcheck",
    "deploy": "deploy publish release ship upload rollout",
    "test lint types build": "check checks verify ci all precommit",
    "migrate": "migrate migration migrations alembic",
}
_INERT = (
    "ls cat head tail wc echo printf pwd cd pushd popd true false : sleep date which type command file stat"
    " tree sort uniq cut tr sed awk tee touch mkdir rm cp mv ln chmod export set source . for read env less"
    " du df basename dirname exit kill ps open code patch apply_patch sh bash zsh eval [ seq pip pip3 apt"
    " apt-get brew whoami nl bat"
)
_NO_RUN = (
    "--help --version --dry-run --dryrun --collect-only --co --list --listTests --list-tests -list --no-run"
    " --fixtures --showConfig --print-config --init --just-print"
)
_DEPLOYING = (
    r"kubectl (?:\S+ )*?(?:apply|rollout|set)|helm (?:upgrade|install)|(?:terraform|tofu) apply"
    r"|(?:pulumi|railway) up|aws s3 sync|aws \w+ update-|docker(?: compose|-compose)? (?:push|up)"
    r"|systemctl restart|rsync .*:|scp .*:"
)
_TREE_CHANGING = "merge pull rebase cherry-pick revert am restore checkout switch reset stash"


def kinds_of(command: Command) -> set[str]:
    """Empty for a command that proves nothing. `run` is a program that docreview doesn't know."""
    program, *arguments = _without_launcher(command)
    flags = {word.partition("=")[0] for word in arguments}
    if (
        not program
        or program in _INERT.split()
        or flags & {*_NO_RUN.split()}
        or (program == "make" and "-n" in flags)
    ):
        return set()
    if program in ("git", "gh"):
        return _forge_kinds(command)
    if program in _KINDS_BY_TOOL:
        deploying = ["deploy"] if arguments and arguments[0].endswith("deploy") else []
        return set() if arguments[:1] in (["install"], ["serve"]) else {*_KINDS_BY_TOOL[program], *deploying}
    if re.match(_DEPLOYING, " ".join([program, *arguments[:8]])):
        return {"deploy"}
    operands = [word for word in arguments if not word.startswith("-")]
    if _manages_packages(program, operands):
        return set()
    return _task_kinds(program, operands, flags)


def changed_files(command: Command) -> list[str]:
    """As `written_files`, with UNKNOWN for tools that rewrite files of their own choosing."""
    verb, rest = git_verb(command)
    options = Options(rest)
    is_harmless = (
        (verb in ("checkout", "switch") and options.has("-b -B -c -C") and len(options.operands) < 2)
        or (verb == "reset" and not options.has("--hard"))
        or (verb == "restore" and options.has("--staged"))
        or (verb == "stash" and rest[:1] in (["list"], ["show"], ["drop"]))
    )
    if verb in _TREE_CHANGING.split() and not is_harmless:
        return (options.operands if verb == "restore" or "--" in rest else []) or [UNKNOWN]
    operands = Options(command.arguments).operands
    changes_packages = _manages_packages(command.program, operands) and (
        operands[1:] or operands[0].startswith("up")
    )
    untold = [UNKNOWN] if "--fix" in command.arguments or changes_packages else []
    return written_files(command) + _written_inline(command) + untold


def _written_inline(command: Command) -> list[str]:
    """Agents also edit with a few lines of Python or JavaScript. Any path there may be the one written."""
    if not command.program.startswith(("python", "node")):
        return []
    code = "\n".join([command.stdin or "", *(word for word in command.arguments if "(" in word)])
    if not re.search(r"""\.write_text\(|writeFile|\bopen\([^()]{1,200}, ?["']w""", code):
        return []
    return [command.path(path) for path in re.findall(r"""["']([\w./-]{1,200}\.[a-z]{1,4})["']""", code)]


def _without_launcher(command: Command) -> list[str]:
    program, arguments = command.program, command.arguments
    if re.fullmatch(r"python[\d.]*|py|coverage", program) and "-m" in arguments[:3]:
        return arguments[arguments.index("-m") + 1 :] or [""]
    if program in ("yarn", "pnpm", "bun") and arguments and arguments[0] in _KINDS_BY_TOOL.keys() - {"test"}:
        return arguments
    operands = Options(arguments).operands
    if (
        program in ("sh", "bash", "zsh")
        and operands
        and not Options(arguments, stop_at_operand=True).has("-c")
    ):
        return [operands[0].rpartition("/")[2], *operands[1:]]
    if program in ("docker", "docker-compose") and {"run", "exec"} & {*operands[:2]}:
        known = [at for at, word in enumerate(arguments) if word in _KINDS_BY_TOOL.keys() - {"test"}]
        return arguments[known[0] :] if known else ["make", *operands[1:]]
    return [program, *arguments]


def _manages_packages(program: str, operands: list[str]) -> bool:
    managers = "npm pnpm yarn bun uv poetry cargo go bundle composer"
    verbs = "install i ci add get sync remove uninstall update upgrade"
    return program in managers.split() and bool(operands) and operands[0] in verbs.split()


def _task_kinds(program: str, operands: list[str], flags: set[str]) -> set[str]:
    if program in ("cargo", "go") and operands[:1] == ["check"]:
        return {"types", "build"}
    if program in ("kubectl", "docker", "fly", "flyctl", "heroku") and {"get", "status", "ps", "logs"} & {
        *operands
    }:
        return {"probe"}
    names = [
        program,
        *(word.rpartition("/")[2] for word in operands[:3] if " " not in word),
        *flags & {"--test"},
    ]
    words = set(re.findall(r"[a-z\d]+", " ".join(names).lower()))
    found = [kinds for kinds, tasks in _TASKS.items() if words.intersection(tasks.split())]
    # "check-links" is a narrower task than "check".
    kinds = {kind for kinds in [one for one in found if " " not in one] or found for kind in kinds.split()}
    if "deploy" in kinds and len(kinds) > 1 and "deploy" not in words:
        kinds.remove("deploy")
    return kinds or ({"build"} if program in ("make", "mvn", "gradle") and not operands else {"run"})


def _forge_kinds(command: Command) -> set[str]:
    verb, rest = git_verb(command)
    if verb == "push" and {"heroku", "dokku", "production", "gh-pages"} & {*rest}:
        return {"push", "deploy"}
    if verb in ("push", "commit", "merge", "grep"):
        return {"search" if verb == "grep" else verb}
    action = " ".join(command.arguments[:2])
    if action in ("pr checks", "run watch", "run view", "run list") or re.search(
        "statusCheck|check-runs", " ".join(command.words)
    ):
        return {"ci"}
    return {"pr merge": {"merge"}, "pr create": {"push"}, "release create": {"deploy"}}.get(action, set())
