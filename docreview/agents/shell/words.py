"""Reads words: quotes, escapes and expansions. Text that ends early is read as far as it goes."""

from __future__ import annotations

from docreview.agents.shell.syntax import Script, Substitution, Variable, Word
from docreview.core.limits import check_nesting

WORD_ENDS = " \t\r\n;&|()<>"
_ESCAPES = {"n": "\n", "t": "\t"}


class WordReader:
    def __init__(self, text: str, depth: int = 0) -> None:
        self.text = text
        self.at = 0
        self.depth = depth

    def script(self, closer: str = "") -> Script:
        raise NotImplementedError

    def descend(self) -> None:
        self.depth += 1
        check_nesting(self.depth)

    def peek(self, length: int = 1) -> str:
        return self.text[self.at : self.at + length]

    def take(self, expected: str) -> bool:
        found = self.text.startswith(expected, self.at)
        self.at += len(expected) if found else 0
        return found

    def until(self, closer: str) -> str:
        start, end = self.at, self.text.find(closer, self.at)
        end = len(self.text) if end < 0 else end
        self.at = min(end + len(closer), len(self.text))
        return self.text[start:end]

    def run_of(self, stops: str) -> str:
        start, text = self.at, self.text
        self.at = next((at for at in range(start, len(text)) if text[at] in stops), len(text))
        return text[start : self.at]

    def word(self, ends: str = WORD_ENDS) -> Word:
        parts: Word = []
        while char := self.peek():
            if self.take("<(") or self.take(">("):
                parts.append(Substitution(self.script(")"), opaque=True))
            elif char in ends:
                break
            elif self.take("'"):
                parts.append(self.until("'"))
            elif self.take("$'"):
                parts.append(self._c_string())
            elif self.take('"') or self.take('$"'):
                parts += self.quoted('"')
            elif char == "\\":
                parts.append(self._escaped())
            elif char in "$`":
                parts.append(self._expansion(quoted=False))
            else:
                self.at += 1
                parts.append(char + self.run_of(ends + "'\"\\$`"))
        return parts

    def quoted(self, closer: str = "") -> Word:
        """The inside of double quotes or, with no closer, of a here-document."""
        parts: Word = [""]
        while (char := self.peek()) and not (closer and self.take(closer)):
            if char == "\\":
                escaped = self._escaped()
                parts.append(escaped if escaped in "$`\\" + closer else char + escaped)
            elif char in "$`":
                parts.append(self._expansion(quoted=True))
            else:
                parts.append(self.run_of(closer + "\\$`"))
        return parts

    def arithmetic(self) -> None:
        """Skip to the end of `((`, where `<` and `>` compare."""
        opened = 2
        while opened and (char := self.peek()):
            opened += (char == "(") - (char == ")")
            self.at += 1

    def _escaped(self) -> str:
        if self.take("\\\n") or self.take("\\\r\n"):
            return ""
        self.at += 2
        return self.text[self.at - 1 : self.at]

    def _c_string(self) -> str:
        pieces = [self.run_of("'\\")]
        while self.peek() == "\\":
            escaped = self._escaped()
            pieces += [_ESCAPES.get(escaped, escaped), self.run_of("'\\")]
        self.take("'")
        return "".join(pieces)

    def _expansion(self, quoted: bool) -> str | Variable | Substitution:
        if self.take("`"):
            return Substitution(type(self)(self.until("`"), self.depth + 1).script())
        if self.take("$(("):
            self.arithmetic()
            return Substitution([], opaque=True)
        if self.take("$("):
            return Substitution(self.script(")"))
        if self.take("${"):
            return self._braced(quoted)
        self.at += 1
        start = self.at
        if self.peek() and self.peek() in "0123456789@*#?$!-":
            self.at += 1
        else:
            while self.peek().isalnum() or self.peek() == "_":
                self.at += 1
        return Variable(self.text[start : self.at], quoted) if self.at > start else "$"

    def _braced(self, quoted: bool) -> Variable | Substitution:
        self.descend()
        inside = self.quoted("}")
        self.depth -= 1
        texts = [part for part in inside if isinstance(part, str)]
        if len(texts) == len(inside):
            return Variable("".join(texts), quoted)
        nested = [line for part in inside if isinstance(part, Substitution) for line in part.script]
        return Substitution(nested, opaque=True)
