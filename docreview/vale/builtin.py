"""The style named Vale, whose rules have no files."""

from typing import Any

from docreview.vale.translate import Vocabulary

STYLE = "Vale"


def built_in_rules(vocabulary: Vocabulary) -> dict[str, dict[str, Any]]:
    """Each rule's keys, as a file would give them."""
    rules: dict[str, dict[str, Any]] = {
        "Spelling": {"extends": "spelling"},
        "Repetition": {
            "extends": "repetition",
            "message": "'%s' is repeated.",
            "tokens": [r"[^\s.!?]+"],
            "ignorecase": True,
            "alpha": True,
        },
        "Terms": {
            "extends": "substitution",
            "message": "Use '%s' instead of '%s'.",
            "swap": {term: term for term in vocabulary.accepted},
            "ignorecase": True,
            "vocab": False,
        },
        "Avoid": {"extends": "existence", "message": "Avoid using '%s'.", "tokens": vocabulary.rejected},
    }
    return {f"{STYLE}.{name}": {**keys, "level": "error"} for name, keys in rules.items()}
