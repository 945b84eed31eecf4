"""The tree that a script is parsed into. Plain classes, since `dataclasses` is slow to import."""

from __future__ import annotations


class Variable:
    def __init__(self, name: str, quoted: bool) -> None:
        self.name = name
        self.quoted = quoted


class Substitution:
    """`$(...)` or backticks. An `opaque` one, such as `<(...)`, doesn't stand for its output."""

    def __init__(self, script: Script, *, opaque: bool = False) -> None:
        self.script = script
        self.opaque = opaque


class Redirect:
    """For a here-document, `target` is the body."""

    def __init__(self, operator: str, target: Word) -> None:
        self.operator = operator
        self.target = target


class Simple:
    def __init__(self, words: list[Word], redirects: list[Redirect]) -> None:
        self.words = words
        self.redirects = redirects


class Group:
    def __init__(self, script: Script, *, is_subshell: bool) -> None:
        self.script = script
        self.is_subshell = is_subshell


class Function:
    def __init__(self, name: str, body: Node) -> None:
        self.name = name
        self.body = body


Word = list[str | Variable | Substitution]
Node = Simple | Group | Function
# Pipelines, in order. Conditions and loops are flattened: every branch counts as run.
Script = list[list[Node]]
