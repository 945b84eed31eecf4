"""Turns each of Vale's extension points into one of our kinds, with its options."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import Struct

from docreview.core.tomlfile import BadValueError
from docreview.engine.patterns import pattern_problem
from docreview.engine.regexes.literals import is_plain
from docreview.vale.dialect import runnable_pattern, translate_pattern
from docreview.vale.rulefile import RuleFile, SequenceToken
from docreview.vale.swaps import is_safe_swap

_WORDS = r"(?m)\b(?:%s)\b"
_ANYTHING = "(?m)(?:%s)"
_CASE_STYLES = {"$sentence": "sentence", "$title": "ap", "$lower": "lower", "$upper": "upper"}
_DEFAULT_THRESHOLD = 0.8
_GRADES = {
    "Automated Readability": "4.71 * characters / words + 0.5 * words / sentences - 21.43",
    "Coleman-Liau": "5.88 * characters / words - 29.6 * sentences / words - 15.8",
    "Flesch-Kincaid": "0.39 * words / sentences + 11.8 * syllables / words - 15.59",
    "Gunning Fog": "0.4 * (words / sentences + 100 * complex_words / words)",
    "SMOG": "1.043 * sqrt(polysyllabic_words * 30 / sentences) + 3.1291",
}


class Translation(Struct):
    kind: str
    options: dict[str, Any]
    # What stands for each `%s` of the message.
    values: list[str]
    fix: str = "Reword this as the message says."


class Translator:
    """Raises BadValueError. `accepted` holds the entries of the vocabularies' accept.txt."""

    def __init__(self, rule: RuleFile, accepted: list[str], word_template: str) -> None:
        self._rule = rule
        self._exceptions = [*filter(None, rule.exceptions), *(accepted if rule.vocab else ())]
        self._template = _ANYTHING if rule.nonword else word_template or _WORDS

    def existence(self) -> Translation:
        rule = self._rule
        tokens, raw = self._tokens(), "".join(rule.raw)
        if raw:
            rest = self._template.replace("%s", "|".join(tokens)) if tokens else "(?m)"
            patterns = [self._pattern(rest + raw if rule.append else raw + rest, written=rule.raw[0])]
        else:
            patterns = list(map(self._token, tokens))
        options = {"patterns": patterns, "accept": self._accept(), "ignore_case": rule.ignorecase}
        offered = " or ".join(rule.action.params) if rule.action.name == "replace" else "…"
        return Translation("existence", options, ["{match}", offered])

    def substitution(self) -> Translation:
        rule = self._rule
        swaps: dict[str, str] = {}
        advice: dict[str, str] = {}
        accept = self._accept()
        for token, replacement in rule.swap.items():
            written = re.sub(r"\$\{?(\d+)\}?", r"\\\1", replacement) if "$" in replacement else replacement
            (swaps if is_safe_swap(rule, replacement) else advice)[self._token(token)] = written
            # A replacement may be a pattern for the right forms, as in a vocabulary.
            if any(mark in replacement for mark in "[?\\"):
                right = translate_pattern(rf"\A(?:{replacement})\z")
                accept += [] if pattern_problem(right) else [right]
        options = {
            "swap_patterns": swaps,
            "advise_patterns": advice,
            "accept": accept,
            "ignore_case": rule.ignorecase,
        }
        fix = "Write “{replacement}”, and fit the sentence to it."
        return Translation("substitution", options, ["{replacement}", "{match}"], fix)

    def occurrence(self) -> Translation:
        rule = self._rule
        options = {"pattern": self._pattern(rule.token), "min": rule.min, "max": rule.max or None}
        return Translation("occurrence", {**options, "ignore_case": rule.ignorecase}, ["{count}"])

    def repetition(self) -> Translation:
        rule = self._rule
        options = {
            "pattern": "|".join(map(self._pattern, self._tokens())),
            "max": rule.max,
            "letters_only": rule.alpha,
            "accept": self._accept(),
            "ignore_case": rule.ignorecase,
        }
        return Translation("repeated-token", options, ["{token}"], "Write “{token}” once.")

    def consistency(self) -> Translation:
        either = {self._token(one): self._token(other) for one, other in self._rule.either.items()}
        options = {"either": either, "ignore_case": self._rule.ignorecase}
        return Translation("consistency", options, ["{match}"], "Keep to either “{match}” or “{other}”.")

    def conditional(self) -> Translation:
        options = {"use": self._pattern(self._rule.first), "definition": self._pattern(self._rule.second)}
        fix = "Introduce “{match}” before its first use."
        return Translation("conditional", {**options, "accept": self._accept()}, ["{match}"], fix)

    def capitalization(self) -> Translation:
        rule = self._rule
        options = {
            "accept": self._accept(),
            "restart_after": rule.indicators,
            "prefix": self._pattern(rule.prefix),
            "threshold": rule.threshold or _DEFAULT_THRESHOLD,
            "scope": "prose",
        }
        if rule.match not in _CASE_STYLES:
            options["pattern"] = self._pattern(rule.match)
            return Translation("capitalization", options, ["{match}", "{expected}"])
        if rule.match in ("$sentence", "$title"):
            # Vale passes every word that holds an exception, even as part of it.
            options["accept"] = [runnable_pattern(entry, entry) for entry in self._exceptions]
        is_chicago = rule.match == "$title" and rule.style == "Chicago"
        options["style"] = "chicago" if is_chicago else _CASE_STYLES[rule.match]
        fix = "Write “{expected}”, but keep the capitals of names."
        return Translation("capitalization", options, ["{match}", "{expected}"], fix)

    def metric(self) -> Translation:
        formula, condition = (
            text.replace("heading.", "heading_")
            .replace("math.", "")
            .replace("&&", " and ")
            .replace("||", " or ")
            for text in (self._rule.formula, self._rule.condition)
        )
        fix = "Revise the page until the figure is within the limit."
        return Translation("metric", {"formula": formula, "condition": condition}, ["{value}"], fix)

    def readability(self) -> Translation:
        grades = [_GRADES.get(name, name) for name in self._rule.metrics]
        options = {"formula": f"({' + '.join(grades)}) / {len(grades)}", "condition": f"> {self._rule.grade}"}
        return Translation("metric", options, ["{value}"], "Use shorter sentences and plainer words.")

    def sequence(self) -> Translation:
        steps: list[dict[str, Any]] = []
        is_anchored = False
        for token in self._rule.tokens:
            if isinstance(token, str):
                raise BadValueError("each token of a sequence needs `pattern` or `tag`", token)
            gap = [{"OP": f"{{,{token.skip}}}"}] if token.skip else []
            step = [self._step(token)] if token.pattern or token.tag else []
            # Vale works outwards from the first pattern, so a gap lies on the side that faces it.
            steps += gap + step if is_anchored else step + gap
            is_anchored = is_anchored or bool(token.pattern and not token.negate)
        words = [f"{{word{number}}}" for number in range(1, len(steps) + 1)]
        return Translation("spacy-pattern", {"tokens": [steps], "scope": "paragraph"}, words)

    def _step(self, token: SequenceToken) -> dict[str, Any]:
        text = token.pattern and self._pattern(("(?i)" if self._rule.ignorecase else "") + token.pattern)
        tests = {"TEXT": text, "TAG": self._pattern(token.tag)}
        template = "^(?!.*(?:%s))" if token.negate else "%s"
        return {name: {"REGEX": template % pattern} for name, pattern in tests.items() if pattern}

    def _tokens(self) -> list[str]:
        return [token for token in self._rule.tokens if isinstance(token, str) and token.strip()]

    def _token(self, token: str) -> str:
        return wrapped(token, self._template, self._rule.ignorecase)

    def _pattern(self, pattern: str, written: str = "") -> str:
        return runnable_pattern(pattern, written or pattern, self._rule.ignorecase)

    def _accept(self) -> list[str]:
        return list(map(wrapped, self._exceptions))


@cache
def wrapped(token: str, template: str = _WORDS, ignore_case: bool = False) -> str:
    if template == _WORDS and is_plain(token):
        return rf"\b{token}\b"
    return runnable_pattern(template.replace("%s", token), token, ignore_case)


TRANSLATIONS: dict[str, Callable[[Translator], Translation]] = {
    "capitalization": Translator.capitalization,
    "conditional": Translator.conditional,
    "consistency": Translator.consistency,
    "existence": Translator.existence,
    "metric": Translator.metric,
    "occurrence": Translator.occurrence,
    "readability": Translator.readability,
    "repetition": Translator.repetition,
    "sequence": Translator.sequence,
    "substitution": Translator.substitution,
}
