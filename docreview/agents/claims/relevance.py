"""Whether a test run has anything to do with the change. In doubt, it has."""

import os
import re

from docreview.agents.claims.acts import Check, Turn
from docreview.agents.claims.wording import Claim
from docreview.agents.shell.command import Command
from docreview.agents.shell.options import Options

# For runners that serve one language: the suffixes of its source.
_LANGUAGES = {
    "pytest tox": ".py .pyx .c .cpp .rs",
    "jest vitest mocha npm yarn pnpm": ".js .jsx .ts .tsx .mjs .cjs .vue .svelte",
    "go": ".go",
    "cargo": ".rs",
    "rspec": ".rb",
}
_SOURCE_SUFFIXES = {suffix for suffixes in _LANGUAGES.values() for suffix in suffixes.split()} | {".java"}
_COMMON = "test tests spec specs src lib app pkg internal unit integration e2e the and all run"
_FILTERS = "-k -m -t -run --grep --filter --testNamePattern"


def is_targeted(command: Command) -> bool:
    return bool(_targets(command))


def misses_the_change(check: Check, claim: Claim, turn: Turn) -> bool:
    """The runner is for another language, or the tests share no word with the change or the claim."""
    suffixes = next(
        (known for tools, known in _LANGUAGES.items() if check.command.program in tools.split()), ""
    )
    targets = _stems(" ".join(_targets(check.command)))
    is_named = not targets or bool(targets & _stems(claim.sentence))
    has_source = False
    for change in turn.changes():
        suffix = os.path.splitext(change.path)[1]
        if change.kind not in ("code", "test"):
            continue
        if suffix not in _SOURCE_SUFFIXES:
            return False
        has_source = True
        if (not suffixes or suffix in suffixes.split()) and (is_named or targets & _stems(change.path)):
            return False
    return has_source and (claim.kind != "test" or not is_named)


def _targets(command: Command) -> list[str]:
    """The files, folders and names that a test command picks."""
    words = [word.replace("-run", "--filter") if word == "-run" else word for word in command.arguments]
    options = Options(words[2:] if words[:1] == ["-m"] else words, _FILTERS + " --cov -c --config -p -n")
    paths = [word for word in options.operands if re.search(r"/|::|[._](?:test|spec)|test_", word)]
    return [
        target
        for target in paths + options.values(_FILTERS)
        if _stems(target) or re.search(r"\w\.\w", target)
    ]


def _stems(text: str) -> set[str]:
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", re.sub(r"\.[a-z]{1,3}\b", " ", text))
    return {
        word.lower().removesuffix("s")[:4]
        for word in words
        if len(word) > 1 and word.lower() not in _COMMON.split()
    }
