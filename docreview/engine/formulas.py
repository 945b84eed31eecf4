"""Arithmetic that a rule brings. It is read as data, and never run as code."""

import ast
import math
import operator
from collections.abc import Callable, Collection, Mapping
from typing import Any

from docreview.core.text import one_line
from docreview.core.tomlfile import BadValueError, unknown

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.USub: operator.neg,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.And: all,
    ast.Or: any,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "ceil": math.ceil,
    "floor": math.floor,
    "log": math.log,
    "max": max,
    "min": min,
    "pow": math.pow,
    "sqrt": math.sqrt,
}

_Term = Callable[[Mapping[str, float]], float]


class Formula:
    def __init__(self, text: str, names: Collection[str], written: str = "") -> None:
        """`written` is the part of the text that the rule's file has, if it doesn't have it all."""
        self._names = names
        try:
            self._term = self._read(ast.parse(one_line(text), mode="eval").body)
            self.value(dict.fromkeys(names, 1.0))
        except (SyntaxError, ValueError, TypeError, RecursionError) as error:
            problem = error.msg if isinstance(error, SyntaxError) else error
            written = written or text
            raise BadValueError(f"the formula `{one_line(written)}` is invalid: {problem}", written) from None

    def value(self, variables: Mapping[str, float]) -> float | None:
        """None where the formula has no value, as when it divides by zero."""
        try:
            return self._term(variables)
        except (ArithmeticError, ValueError):
            return None

    def _read(self, node: ast.expr) -> _Term:
        match node:
            case ast.Constant(int() | float() as number):
                return lambda variables: float(number)
            case ast.Name(name) if name in self._names:
                return operator.itemgetter(name)
            case ast.Name(name):
                raise ValueError(unknown("count", name, self._names))
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]) if type(op) in _OPERATORS:
                return self._call(_OPERATORS[type(op)], left, right)
            case ast.UnaryOp(ast.USub(), operand):
                return self._call(_OPERATORS[ast.USub], operand)
            case ast.BoolOp(joiner, operands):
                return self._call(lambda *values: _OPERATORS[type(joiner)](values), *operands)
            case ast.Call(ast.Name(name), operands, []) if name in _FUNCTIONS:
                return self._call(_FUNCTIONS[name], *operands)
        raise ValueError(f"`{ast.unparse(node)}` is no arithmetic that a rule may use")

    def _call(self, function: Callable[..., Any], *operands: ast.expr) -> _Term:
        terms = list(map(self._read, operands))
        return lambda variables: function(*(term(variables) for term in terms))
