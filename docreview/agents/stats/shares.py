"""A proportion, with its uncertainty."""

from math import sqrt

from msgspec import Struct

_Z = 1.959964


class Share(Struct):
    """`low` and `high` bound the 95% Wilson interval, which holds for small counts too."""

    count: int
    total: int
    value: float | None = None
    low: float | None = None
    high: float | None = None

    def __str__(self) -> str:
        if not self.total:
            return "no data"
        return (
            f"{self.value:.0%} ({self.count} of {self.total}; 95% interval {self.low:.0%} to {self.high:.0%})"
        )


def share(outcomes: list[bool]) -> Share:
    count, total = sum(outcomes), len(outcomes)
    if not total:
        return Share(0, 0)
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    margin = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return Share(
        count, total, *(round(abs(number), 4) for number in (count / total, centre - margin, centre + margin))
    )
