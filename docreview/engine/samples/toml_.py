"""TOML, in which a sample may show the same key twice, as alternatives."""

import re
import tomllib

from docreview.engine.samples.fault import Fault

_REPEATS = r"Cannot (?:declare|overwrite|mutate|redefine)"


def fault(text: str) -> Fault | None:
    try:
        # Front matter stands between `+++` lines.
        tomllib.loads(text.split("+++")[1] if text.startswith("+++") else text)
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        # TOML 1.1 lets an inline table span lines.
        if re.match(_REPEATS, problem) or (
            re.search(r"(?m)= *\{[^}\n]*$", text) and text.count("{") == text.count("}")
        ):
            return None
        return Fault(int(line[1]) if line else text.count("\n") + 1, problem)
    return None
