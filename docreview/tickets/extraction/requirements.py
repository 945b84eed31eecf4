"""Sorts every part of a ticket into its requirements and what is left out."""

import re

from docreview.core.text import fold, shorten, straighten
from docreview.evidence.tickets import LeftOut
from docreview.markup.sentences import split_sentences
from docreview.tickets.extraction import cues
from docreview.tickets.extraction.clauses import masked, split_requests
from docreview.tickets.extraction.outline import LABEL_LEVEL, Part, outline
from docreview.tickets.extraction.sections import Role, is_section_name, role_of
from docreview.tickets.jira import wiki

_LABEL = re.compile(r"(\*\*|__|\*)([^*]{1,100}?):?\1:? *(.*)|()([\w' /()-]{1,40}):(?: +|$)(.*)")
_STEP = re.compile(r"\W{0,2}(Given|When|Then|And|But|Scenario|GIVEN|WHEN|THEN|AND)\b[*_:]* +(.+)")
_TITLE_TAG = re.compile(
    r"^(?:\[[^\]]{1,30}\]:? *|[A-Z][A-Z0-9]+-\d+:? +|(?i:docs?|documentation)(?:\(\w+\))?: *)+"
)
_NO_CONTENT = re.compile(
    r"(?i)\W*(?:_no response_|n/?a|none|nothing|no|yes|https?://\S+|[\w./-]*#\d+|!?\[.*\]\(\S+\))?\W*"
)
_NOT_PROSE = {"code": "code or output", "comment": "form boilerplate"}
_QUOTED_LENGTH = 300


def extract(title: str, body: str) -> tuple[list[str], list[LeftOut]]:
    body = straighten(body)
    parts = outline(wiki.blocks_to_markdown(body) if wiki.looks_like_wiki(body) else body)
    sorter = _Sorter(has_scenario=any(re.match(r"\W{0,2}(?:Given|GIVEN)\b", part.text) for part in parts))
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        sorter.sort(part, following)
    sorter.sort_title(_TITLE_TAG.sub("", straighten(title)).strip())
    return list(dict.fromkeys(sorter.requirements)), sorter.left_out


def _plain(text: str) -> str:
    """Lower case, with code and quotations masked, so that their words are no cues."""
    return fold(masked(text)).replace("*", "").strip("_ ")


class _Sorter:
    def __init__(self, *, has_scenario: bool) -> None:
        self.requirements: list[str] = []
        self.left_out: list[LeftOut] = []
        self._has_scenario = has_scenario
        self._in_outcome = False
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

    def sort_title(self, title: str) -> None:
        """The title counts if nothing else does, or if it asks for an edit that the body doesn't spell out."""
        if not title:
            if not self.requirements:
                self.requirements = [part.text for part in self.left_out if part.reason == "background"][:1]
                self.left_out = [part for part in self.left_out if part.text not in self.requirements]
        elif not self.requirements or (cues.is_imperative(_plain(title)) and not self._is_spelled_out(title)):
            self.requirements.insert(0, title)
        else:
            self.left_out.insert(0, LeftOut(title, "the title, which the requirements spell out"))

    def _is_spelled_out(self, title: str) -> bool:
        said = fold(" ".join(self.requirements))
        names = re.findall(r"`([^`]+)`", fold(title))
        words = re.findall(r"\w{4,}", fold(title))[1:]
        return all(name in said for name in names) and 2 * sum(word[:5] in said for word in words) > len(
            words
        )

    def _heading(self, text: str, level: int, has_items: bool) -> None:
        plain = _plain(text)
        is_edit = cues.is_imperative(plain) and not cues.is_form_prompt(plain) and not is_section_name(text)
        role = None if is_edit else role_of(text)
        self._sections = [section for section in self._sections if section[0] < level] + [(level, role)]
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
        plain = _plain(text)
        if reason := self._reason_to_drop(text):
            self._leave(text, reason)
            if has_items and reason == "out of scope" and text.endswith(":"):
                self._lead_ins[1] = text
        elif has_items and text.endswith(":"):
            self._introduce(text, 1)
        elif previous and cues.is_request(plain) and cues.points_back(plain):
            self._take_back(previous)
            self.requirements.append(f"{previous} {text}")
        elif self._asks(plain) or (self._follows_request(previous) and cues.adds_to_request(plain)):
            for clause in split_requests(text):
                self._keep_unless(cues.reason_to_drop(_plain(clause)), clause)
        else:
            self._leave(text, "background")

    def _follows_request(self, previous: str) -> bool:
        return bool(
            previous and self.requirements and previous.endswith(self.requirements[-1][-len(previous) :])
        )

    def _asks(self, plain: str) -> bool:
        if cues.is_user_story(plain):
            return False
        if cues.is_request(plain):
            return True
        if self._role == "background":
            return False
        if cues.is_complaint(plain) or cues.is_question(plain) or cues.may_be_wish(plain):
            return True
        return self._role == "asks" and not cues.is_story(plain)

    def _item(self, part: Part, has_items: bool) -> None:
        text = max(part.cells, key=lambda cell: (cues.is_request(_plain(cell)), len(cell)), default=part.text)
        # A row such as "`timeout` | default is 30" needs all its cells.
        text = text if cues.is_request(_plain(text)) else part.text
        plain = _plain(text)
        label = _LABEL.fullmatch(text)
        if reason := self._reason_to_drop(text) or self._declined_list(part.level):
            self._leave(text, reason)
        elif (
            label and is_section_name(name := label[2] or label[5]) and role_of(name) not in ("asks", "open")
        ):
            self._keep_unless(None if cues.is_request(plain) else role_of(name), text)
        elif part.kind == "task" and self._role != "asks" and cues.is_pledge(plain):
            self._leave(text, "form boilerplate")
        elif has_items:
            self._introduce(text, part.level + 1)
        elif cues.is_request(plain) or part.kind == "task" or self._role == "asks":
            self.requirements.append(self._with_lead_in(text, part.level))
        else:
            is_background = self._role == "background" or (
                cues.is_story(plain) and not cues.is_complaint(plain)
            )
            self._keep_unless("background" if is_background else None, self._with_lead_in(text, part.level))

    def _declined_list(self, depth: int) -> str | None:
        lead_in = _plain(self._lead_ins.get(depth, ""))
        is_declined = cues.reason_to_drop(lead_in) == "out of scope" or (
            not cues.is_request(lead_in) and role_of(lead_in) == "out of scope"
        )
        return "out of scope" if is_declined else None

    def _introduce(self, text: str, depth: int) -> None:
        plain = _plain(text)
        self._lead_ins[depth] = text
        stands_alone = cues.is_imperative(plain) and not re.search(
            r"following|these|below|^\S+( \S+)?:$", plain
        )
        self._keep_unless(None if stands_alone else "introduces a list", text)

    def _with_lead_in(self, text: str, depth: int) -> str:
        """Under "Remove these options:", the item "`--old`" doesn't say what is wanted."""
        lead_in = self._lead_ins.get(depth)
        if not lead_in or not cues.is_request(_plain(lead_in)) or cues.is_imperative(_plain(text)):
            return text
        takes_away = re.search(r"\b(?:remov|delet|drop|deprecat|rid of)", _plain(lead_in))
        return f"{lead_in.rstrip(':')}: {text}" if takes_away or len(_plain(text).split()) == 1 else text

    def _step(self, keyword: str, text: str) -> None:
        if keyword not in ("and", "but"):
            self._in_outcome = keyword == "then"
        if not self._in_outcome and (outcome := re.search(r"(?i)\bthen\b\W* (.+)", text)):
            self._leave(text[: outcome.start()], "sets the scene")
            self._in_outcome, text = True, outcome[1]
        self._keep_unless(self._reason_to_drop(text) if self._in_outcome else "sets the scene", text)

    def _reason_to_drop(self, text: str) -> str | None:
        plain = _plain(text)
        is_wanted_anyway = self._role == "form boilerplate" and re.search(r"\b(?:please|should)\b", plain)
        if self._role in ("out of scope", "form boilerplate") and not is_wanted_anyway:
            return self._role
        if text.startswith("~~") and text.rstrip(".").endswith("~~"):
            return "struck out"
        return "form boilerplate" if _NO_CONTENT.fullmatch(text) else cues.reason_to_drop(plain)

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
