"""Chooses between "a" and "an"."""

import re

_SYLLABLE = re.compile(r"(?:.|fl|fr|s[chklmnptw]r?|spl)?[aeiouy]")
_SILENT_H = ("hour", "honest", "honor", "honour", "heir")
_SOUNDS_OF_Y_OR_W = (
    "use",
    "usa",
    "usu",
    "uti",
    "ubiq",
    "eu",
    "uniq",
    "unit",
    "unif",
    "univ",
    "union",
    "unic",
    "unix",
)
# Letters whose names start with another sound than words do, as in "an SDK" and "a UI".
_MISLEADING_INITIALS = "FHLMNRSUX"


def article_for(phrase: str) -> str | None:
    """None when the spelling doesn't tell how the phrase is spoken."""
    word = phrase.split()[0].split("-")[0]
    lower = word.lower()
    if not word[:1].isalpha() or not word.isascii():
        return None
    if word[0].upper() in _MISLEADING_INITIALS and (word[:2].isupper() or not _SYLLABLE.match(lower)):
        return None
    if lower in ("one", "once") or lower.startswith(_SOUNDS_OF_Y_OR_W):
        return "a"
    if lower[0] in "ux" and (lower.startswith("uni") or not lower.startswith(("un", "up", "ul", "um"))):
        return None
    return "an" if lower[0] in "aeiou" or lower.startswith(_SILENT_H) else "a"
