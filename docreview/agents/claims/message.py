"""Splits a final message into the agent's own statements and what it pastes. Quotes and drafts drop out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from docreview.agents.claims.programs import kinds_of
from docreview.agents.shell.walk import commands_in
from docreview.core.text import straighten, unify_newlines

# A final message is far shorter. Past this, only its two ends are read.
_MAX_LENGTH = 40_000
_FENCE = r"(?ms)^[ \t]*+(`{3,}+|~{3,}+)[^\n`]*+\n(.*?)(?:^[ \t]*+\1|\Z)"
_ITEM = r"[ \t]*+(?:[-*+•] |\d++[.)] |(?=>))"
_QUOTED = r"\"[^\"\n]{1,400}\"|“[^”]{1,400}”|«[^»]{1,400}»|(?<!\w)['‘][^\n]{1,200}?'(?!\w)"
# In "the ticket is Done", the capital makes the word a name.
_LABEL = r"(?<=[a-z] )(?:Done|Fixed|Resolved|Verified|Deployed|Completed?|Released)\b"
_DRAFT_LEAD = (
    r"\b(?:draft\w*|suggest\w*|propos\w+|templates?|examples?|samples?|options?|candidates?|wording|ideas"
    r"|possible|alternatives?|variants?|versions of|ways to|subject lines?|taglines?|phras\w+|translat\w+"
    r"|(?:could|can|might) (?:use|say|write|send|post|reply|paste)|something like|would (?:be|read|look)"
    r"|expected|should (?:see|print|show|look|get)|looks? like|says?|said|wrote|reads?|states"
    r"|(?:commit|slack|status) message|(?:pr|pull request) (?:title|description|body)|release notes?"
    r"|changelog|title|headline|next steps?|to ?do|remaining|plan|checklist|criteria|definition of done"
    r"|here(?:'s| is) (?:\w+ ){1,3}(?:reply|response|email|message|announcement|update|note))\b"
)
_NOUNS = {
    "test": "tests",
    "types": "typecheck",
    "lint": "lint",
    "docs": "linkcheck",
    "build": "build",
    "ci": "CI",
}


class Message(NamedTuple):
    sentences: list[str]
    # Blocks and results in code font that are not offered as an example or a draft.
    pastes: list[str]


def read_message(text: str) -> Message:
    if len(text) > _MAX_LENGTH:
        text = text[: _MAX_LENGTH // 2] + "\n" + text[-_MAX_LENGTH // 2 :]
    pieces = re.split(_FENCE, straighten(unify_newlines(text)))
    proses, blocks = pieces[::3], pieces[2::3]
    leads = [prose.rstrip().rpartition("\n")[2].rpartition(". ")[2] for prose in proses]
    pastes = [block for lead, block in zip(leads, blocks, strict=False) if not _leads_draft(lead)]
    pastes += [found for prose in proses for found in re.findall(r"`(\d+ passed[^`\n]*)`", prose)]
    lines = [line for prose in proses for line in _own_lines(prose)]
    sentences = [part.strip() for line in lines for part in re.split(r"(?<=[.!?])\s+", line)]
    return Message([sentence for sentence in sentences if sentence], pastes)


def _leads_draft(lead: str) -> bool:
    return bool(re.search(_DRAFT_LEAD, lead[-200:], re.IGNORECASE))


def _own_lines(prose: str) -> Iterator[str]:
    prose = re.sub(f"{_QUOTED}|{_LABEL}", "QUOTE", re.sub(r"`+([^`\n]{1,300})`+", _name_code, prose))
    # Blocks: a list or a quotation with its items together, or one line.
    blocks = iter(re.findall(rf"(?m)(?:^{_ITEM}.*\n*)+|^.*\S.*", prose))
    for block in blocks:
        for raw in block.splitlines():
            if re.match(r"\s*(?:>|[-*] \[ \])", raw):
                continue
            line = re.sub(rf"^(?:{_ITEM})?\W*(?:x\] )?|\*+|__", "", raw).strip()
            lead, colon, rest = line.partition(":")
            is_lead = (colon or raw.startswith("#")) and _leads_draft(lead.rpartition(". ")[2])
            yield lead if is_lead else line
            if is_lead and not rest.strip() and not re.match(_ITEM, raw):
                _skip_draft(blocks, is_section=raw.startswith("#"))


def _skip_draft(blocks: Iterator[str], *, is_section: bool) -> None:
    """A list or a quotation shows where it ends. Other text runs to the next heading, or to the end."""
    if not re.match(f"{_ITEM}|QUOTE", next(blocks, "")):
        next((block for block in blocks if is_section and block.startswith("#")), None)


def _name_code(span: re.Match[str]) -> str:
    """A check in code font is named by its kind, so that "`npm test` passes" reads as "tests passes"."""
    code = span[1]
    if code.startswith("docreview run"):
        return "docreview"
    if re.fullmatch(r"\S*(?:test|spec)\S*", code):
        return "tests"
    commands = commands_in(code) if code.count("(") < 20 and not re.fullmatch(r"\S*[./]\w+", code) else []
    kinds = {kind for command in commands for kind in kinds_of(command)}
    return next((noun for kind, noun in _NOUNS.items() if kind in kinds), "CODE")
