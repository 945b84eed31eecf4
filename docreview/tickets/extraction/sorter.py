"""Decides of each part of a ticket whether it is a requirement, or why it is left out."""

import re

from docreview.core.text import shorten
from docreview.evidence.tickets import LeftOut
from docreview.markup.sentences import split_sentences
from docreview.tickets.extraction import cues, lists
from docreview.tickets.extraction.clauses import masked, plain, split_requests
from docreview.tickets.extraction.outline import LABEL_LEVEL, Part, PartKind
from docreview.tickets.extraction.sections import Role, is_section_name, role_of

_LABEL = re.compile(r"(\*\*|__|\*)([^*]{1,100}?):?\1:? *(.*)|()([\w' /()-]{1,40}):(?: +|$)(.*)")
_STEP = re.compile(r"\W{0,2}(Given|When|Then|And|But|Scenario|GIVEN|WHEN|THEN|AND)\b[*_:]* +(.+)")
_NO_CONTENT = re.compile(
    r"(?i)\W*(?:_no response_|n/?a|none|nothing|no|yes|https?://\S+|[\w./-]*#\d+|!?\[.*\]\(\S+\))?\W*"
)
_STRUCK_OUT = r"~~.+~~(?:\.| *\([^()]*\))?"
_NOT_PROSE = {"code": "code or output", "comment": "form boilerplate"}
_QUOTED_LENGTH = 300


class Sorter:
    def __init__(self, *, has_scenario: bool) -> None:
        self.requirements: list[str] = []
        self.left_out: list[LeftOut] = []
        self._has_scenario = has_scenario
        self._in_outcome = self._in_list = False
        self._sections: list[tuple[int, Role | None]] = []
        # The line that introduces a list, by the depth of its items.
        self._lead_ins: dict[int, str] = {}

    @property
    def _role(self) -> Role:
        return next((role for _, role in reversed(self._sections) if role), "open")

    def sort(self, part: Part, following: Part | None) -> None:
        is_listed = part.kind in ("item", "task")
        depth = part.level if is_listed else 0
        has_items = following is not None and following.kind in ("item", "task") and following.level > depth
        if self._in_list and part.kind == "text":
            # A label heads only its list, and nothing else marks where it ends.
            self._sections = [section for section in self._sections if section[0] < LABEL_LEVEL]
        self._in_list = is_listed
        self._lead_ins = {level: text for level, text in self._lead_ins.items() if level <= depth}
        if part.kind in _NOT_PROSE:
            self._leave(part.text, _NOT_PROSE[part.kind])
        elif part.kind == "heading":
            self._heading(part.text, part.level, has_items)
        elif self._has_scenario and (step := _STEP.match(part.text)):
            self._step(step[1].lower(), step[2])
        elif part.kind == "text":
            self._line(part.text, has_items)
        elif part.kind == "quote":
            self._leave(part.text, "quotation")
        else:
            self._item(part, has_items)

    def _heading(self, text: str, level: int, has_items: bool) -> None:
        words = plain(text)
        is_edit = (
            cues.has("imperative", words) and not cues.has("form-prompt", words) and not is_section_name(text)
        )
        role = None if is_edit else role_of(text)
        self._sections = [section for section in self._sections if section[0] < level] + [(level, role)]
        if role is None:
            self._lead_ins[1] = text
        if is_edit and len(text.split()) > 2:
            self._sentence(text, "", has_items)

    def _line(self, text: str, has_items: bool) -> None:
        if label := _LABEL.fullmatch(text):
            name, rest = label[2] or label[5], label[3] or label[6]
            if not rest and (label[1] or role_of(name)) and not re.search(r"[.!]$", name):
                self._heading(name, LABEL_LEVEL, has_items)
                return
            if rest and is_section_name(name):
                self._sections.append((LABEL_LEVEL + 1, role_of(name)))
                self._prose(rest, has_items)
                self._sections.pop()
                return
        self._prose(text, has_items)

    def _prose(self, text: str, has_items: bool) -> None:
        sentences = [text[start:end] for start, end in split_sentences(masked(text))]
        for index, sentence in enumerate(sentences):
            self._sentence(
                sentence, sentences[index - 1] if index else "", has_items and index == len(sentences) - 1
            )

    def _sentence(self, text: str, previous: str, has_items: bool) -> None:
        words = plain(text)
        reason = self._reason_to_drop(text)
        if has_items and text.endswith(":"):
            self._introduce(text, 1, reason)
        elif reason:
            self._leave(text, reason)
        elif previous and cues.is_request(words) and cues.has("points-back", words):
            self._take_back(previous)
            self.requirements.append(f"{previous} {text}")
        elif self._asks(words, previous):
            for clause in split_requests(text):
                self._keep_unless(cues.reason_to_drop(plain(clause)), clause)
        else:
            self._leave(text, "background")

    def _asks(self, words: str, previous: str) -> bool:
        if cues.has("user-story", words):
            return False
        if cues.is_request(words) or (self._role != "background" and cues.implies_request(words)):
            return True
        follows_request = previous and any(
            last in previous or previous in last for last in self.requirements[-1:]
        )
        is_listed = self._role == "asks" or (follows_request and cues.has("adds-to-request", words))
        return bool(is_listed) and not cues.has("story", words)

    def _item(self, part: Part, has_items: bool) -> None:
        # A row such as "`timeout` | default is 30" needs all its cells.
        text = next((cell for cell in part.cells if " " in cell and cues.is_request(plain(cell))), part.text)
        lead_in = self._lead_ins.get(part.level, "")
        reason = "out of scope" if lists.is_declined(lead_in) else self._reason_to_drop(text, part.kind)
        if has_items:
            self._introduce(text, part.level + 1, reason)
        elif reason := reason or self._reason_to_drop_item(text, is_task=part.kind == "task"):
            self._leave(text, reason)
        else:
            self.requirements.append(lists.with_lead_in(text, lead_in))

    def _reason_to_drop_item(self, text: str, *, is_task: bool) -> str | None:
        words, label = plain(text), _LABEL.fullmatch(text)
        if (
            is_task
            and self._role != "asks"
            and cues.has("pledge", words)
            and not cues.has("imperative", words)
        ):
            return "form boilerplate"
        if cues.is_request(words):
            return None
        name = (label[2] or label[5]) if label else ""
        if is_section_name(name) and role_of(name) not in ("asks", "open"):
            return role_of(name)
        is_story = cues.has("story", words) and not cues.has("complaint", words)
        is_wanted = is_task or self._role == "asks" or (self._role == "open" and not is_story)
        return None if is_wanted else "background"

    def _introduce(self, text: str, depth: int, reason: str | None = None) -> None:
        self._lead_ins[depth] = text
        self._keep_unless(reason or (None if lists.stands_alone(text) else "introduces a list"), text)

    def _step(self, keyword: str, text: str) -> None:
        if keyword not in ("and", "but"):
            self._in_outcome = keyword == "then"
        if not self._in_outcome and (outcome := re.search(r"(?i)\bthen\b\W* (.+)", text)):
            self._leave(text[: outcome.start()], "sets the scene")
            self._in_outcome, text = True, outcome[1]
        self._keep_unless(self._reason_to_drop(text) if self._in_outcome else "sets the scene", text)

    def _reason_to_drop(self, text: str, kind: PartKind = "text") -> str | None:
        words = plain(text)
        is_wanted_anyway = (
            self._role == "form boilerplate" and kind != "item" and cues.has("plain-request", words)
        )
        if self._role in ("out of scope", "form boilerplate") and not is_wanted_anyway:
            return self._role
        if re.fullmatch(_STRUCK_OUT, text):
            return "struck out"
        return (
            "form boilerplate" if _NO_CONTENT.fullmatch(text[:_QUOTED_LENGTH]) else cues.reason_to_drop(words)
        )

    def _take_back(self, text: str) -> None:
        if self.requirements[-1:] == [text]:
            self.requirements.pop()
        elif self.left_out and self.left_out[-1].text == text:
            self.left_out.pop()

    def _keep_unless(self, reason: str | None, text: str) -> None:
        if reason:
            self._leave(text, reason)
        else:
            self.requirements.append(text)

    def _leave(self, text: str, reason: str) -> None:
        if text:
            self.left_out.append(LeftOut(shorten(text, _QUOTED_LENGTH), reason))
