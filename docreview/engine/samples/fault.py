"""Why a sample doesn't parse."""

from msgspec import Struct


class Fault(Struct):
    """`line` counts from 1 in the sample."""

    line: int
    problem: str
