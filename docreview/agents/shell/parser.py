"""Parses POSIX shell, with the Bash extensions that agents use."""

from __future__ import annotations

from docreview.agents.shell.syntax import Function, Group, Node, Redirect, Script, Simple, Word
from docreview.agents.shell.words import WORD_ENDS, WordReader

_FLOW_WORDS = ("if", "then", "elif", "else", "fi", "while", "until", "do", "done", "!")
# The longest first.
_REDIRECTS = ("&>>", "<<<", "<<-", "&>", ">>", "<<", ">&", "<&", ">|", "<>", ">", "<")


def parse(text: str, depth: int = 0) -> Script:
    return Parser(text, depth).script()


class Parser(WordReader):
    def __init__(self, text: str, depth: int = 0) -> None:
        super().__init__(text, depth)
        # Here-documents whose bodies start on the next line, each with its delimiter as typed.
        self._waiting: list[tuple[Redirect, str]] = []

    def script(self, closer: str = "") -> Script:
        self.descend()
        pipelines: Script = []
        while self._skip_blanks(newlines=True) and not self._closes(closer):
            if closer == "esac" and (self.take(";;") or self.take(";&")):
                self._skip_pattern()
            elif self.peek() in ";&|)" and self.peek(2) != "&>":
                self.at += 1
            else:
                pipelines.append(self._pipeline())
        self.depth -= 1
        return pipelines

    def _closes(self, closer: str) -> bool:
        return self.take(")") if closer == ")" else bool(closer) and self._keyword(closer)

    def _is_at(self, keyword: str) -> bool:
        end = self.at + len(keyword)
        return self.text.startswith(keyword, self.at) and self.text[end : end + 1] in WORD_ENDS

    def _keyword(self, keyword: str) -> bool:
        return self._is_at(keyword) and self.take(keyword)

    def _pipeline(self) -> list[Node]:
        nodes = [self._command()]
        while self._skip_blanks() and self.peek(2) != "||" and (self.take("|&") or self.take("|")):
            self._skip_blanks(newlines=True)
            nodes.append(self._command())
        return nodes

    def _command(self) -> Node:
        while any(map(self._keyword, _FLOW_WORDS)):
            self._skip_blanks()
        if self.take("(("):
            self.arithmetic()
        elif self.take("("):
            return Group(self.script(")"), is_subshell=True)
        elif self._keyword("{"):
            return Group(self.script("}"), is_subshell=False)
        elif self._keyword("case"):
            while self._skip_blanks(newlines=True) and not self._keyword("in") and self.word():
                pass
            self._skip_pattern()
            return Group(self.script("esac"), is_subshell=False)
        elif self._keyword("function"):
            self._skip_blanks()
            return self._function(self.run_of(WORD_ENDS))
        elif self._keyword("[["):
            words: list[Word] = [["test"]]
            while self._skip_blanks(newlines=True) and not self._keyword("]]"):
                words.append(self.word(" \t\r\n"))
            return Simple(words, [])
        return self._simple()

    def _simple(self) -> Node:
        words: list[Word] = []
        redirects: list[Redirect] = []
        while self._skip_blanks():
            if redirect := self._redirect():
                redirects.append(redirect)
            elif self.peek() == "(" and words and self.text[self.at - 1] == "=":
                self.at += 1
                words[-1] += self.word(")")
                self.take(")")
            elif self.peek(2) == "()" and len(words) == 1:
                return self._function(str(words[0][0]))
            elif word := self.word():
                words.append(word)
            else:
                break
        return Simple(words, redirects)

    def _function(self, name: str) -> Function:
        self.descend()
        self._skip_blanks()
        self.take("()")
        self._skip_blanks(newlines=True)
        body = self._command()
        self.depth -= 1
        return Function(name, body)

    def _redirect(self) -> Redirect | None:
        start = self.at
        self.at += self.peek().isdigit()
        could_be = self.peek() in "<>&" and self.peek(2) not in ("<(", ">(")
        operator = next(filter(self.take, _REDIRECTS), None) if could_be else None
        if operator is None:
            self.at = start
            return None
        self._skip_blanks()
        start = self.at
        redirect = Redirect(operator, self.word())
        if operator in ("<<", "<<-"):
            self._waiting.append((redirect, self.text[start : self.at]))
        return redirect

    def _skip_pattern(self) -> None:
        if self._skip_blanks(newlines=True) and not self._is_at("esac"):
            self.word(")")
            self.take(")")

    def _skip_blanks(self, newlines: bool = False) -> bool:
        """Return whether any text is left."""
        while char := self.peek():
            if char in " \t\r":
                self.at += 1
            elif char == "#":
                self.run_of("\n")
            elif char == "\n" and newlines:
                self.at += 1
                self._read_here_documents()
            elif not (char == "\\" and (self.take("\\\n") or self.take("\\\r\n"))):
                return True
        return False

    def _read_here_documents(self) -> None:
        waiting, self._waiting = self._waiting, []
        for redirect, typed in waiting:
            delimiter = typed.replace("'", "").replace('"', "").replace("\\", "")
            body = self._lines_up_to(delimiter, "\t" if redirect.operator == "<<-" else "")
            redirect.target = Parser(body, self.depth).quoted() if typed == delimiter else [body]

    def _lines_up_to(self, delimiter: str, indent: str) -> str:
        lines = []
        # Bash also lets the bracket of a substitution follow the delimiter.
        while self.peek() and not (self.peek(len(delimiter) + 1) == delimiter + ")" and self.take(delimiter)):
            line = self.until("\n").lstrip(indent).removesuffix("\r")
            if line == delimiter:
                break
            lines.append(line + "\n")
        return "".join(lines)
