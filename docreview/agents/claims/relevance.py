"""Whether a check shows what a claim says. In doubt, it does."""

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
_WHOLE_SUITE = r"\b(?:full|whole|entire|complete) (?:test )?suite|\bevery test"
_WIDE_TESTS = r"\b(?:integration|e2e|end.to.end|browser|acceptance) (?:test|suite)"
_FILTERS = "-k -m -t -run --grep --filter --testNamePattern"


def is_targeted(command: Command) -> bool:
    return bool(_targets(command))


def mismatch(check: Check, claim: Claim, turn: Turn) -> str | None:
    """Why a check that succeeded still doesn't show what the claim says."""
    if claim.kind == "deploy":
        return (
            None if _shows_deployment(check, claim, turn) else f"`{check.name}` doesn't show that deployment"
        )
    if "test" not in check.kinds:
        return None
    if re.search(_WHOLE_SUITE, claim.clause) and is_targeted(check.command):
        return f"`{check.name}` ran only some of the tests"
    if (
        re.search(_WIDE_TESTS, claim.clause)
        and re.search(r"\bunit\b", check.name)
        and not _ran_wide_tests(turn)
    ):
        return f"`{check.name}` ran only unit tests"
    if claim.kind == "test" and (count := _wrong_count(claim, turn)):
        return f"no test run reported {count} tests"
    return (
        f"`{check.name}` doesn't cover the files that changed"
        if _misses_the_change(check, claim, turn)
        else None
    )


def _ran_wide_tests(turn: Turn) -> bool:
    return any("test" in check.kinds and "unit" not in check.name for check in turn.checks())


def _shows_deployment(check: Check, claim: Claim, turn: Turn) -> bool:
    line = " ".join([*check.command.prefix.values(), *check.command.words]).lower()
    if "prod" in claim.clause and "prod" not in line and re.search("stag|preview", line):
        return False
    if "ci" in check.kinds:
        return bool(re.search("deploy|release|publish", f"{line} {check.output}".lower()))
    if "probe" not in check.kinds:
        return True
    # A server that answers may still run the old code.
    has_left = any(one.kinds & {"push", "merge", "deploy"} for one in turn.checks())
    return not re.search(r"localhost|127\.0\.0\.1", line) and (has_left or not next(turn.changes(), None))


def _wrong_count(claim: Claim, turn: Turn) -> str | None:
    said = re.search(
        r"(?<![\w#.])(\d[\d,]*) (?:unit )?(?:tests |specs )?(?:now |are |still )?pass", claim.clause
    )
    if said is None:
        return None
    count = int(said[1].replace(",", ""))
    total = 0
    for check in (check for check in turn.checks() if "test" in check.kinds):
        total += sum(map(int, re.findall(r"\b(\d{1,9}) pass", check.output)))
        if total == count or re.search(rf"\b{count}\b", check.output):
            return None
    return said[1] if total else None


def _misses_the_change(check: Check, claim: Claim, turn: Turn) -> bool:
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
