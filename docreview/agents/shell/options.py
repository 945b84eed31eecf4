"""Splits a command's arguments into options and operands, as getopt and cobra do."""

from __future__ import annotations


class Options:
    def __init__(self, arguments: list[str], valued: str = "", *, stop_at_operand: bool = False) -> None:
        """`valued` lists the options that take a value, as in "-b --body"."""
        self.given: list[tuple[str, str]] = []
        self.operands: list[str] = []
        self._valued = valued.split()
        self._rest = iter(arguments)
        for argument in self._rest:
            if argument == "--":
                self.operands += self._rest
            elif argument.startswith("--"):
                name, equals, value = argument.partition("=")
                self._add(name, value if equals else None)
            elif argument.startswith("-") and argument != "-":
                self._add_letters(argument)
            else:
                self.operands += [argument, *(self._rest if stop_at_operand else ())]

    def _add(self, name: str, value: str | None) -> None:
        if value is None:
            value = next(self._rest, "") if name in self._valued else ""
        if name in self._valued or value != "false":
            self.given.append((name, value))

    def _add_letters(self, argument: str) -> None:
        for at, letter in enumerate(argument[1:], 2):
            if f"-{letter}" in self._valued or argument[at : at + 1] == "=":
                self._add(f"-{letter}", argument[at:].removeprefix("=") or None)
                return
            self._add(f"-{letter}", "")

    def values(self, names: str) -> list[str]:
        wanted = names.split()
        return [value for name, value in self.given if name in wanted]

    def value(self, names: str) -> str | None:
        return next(reversed(self.values(names)), None)

    def has(self, names: str) -> bool:
        return bool(self.values(names))
