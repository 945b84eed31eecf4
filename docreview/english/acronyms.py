"""Tells acronyms from words in capitals, and finds their long forms."""

import re
import string

from docreview.english.modals import is_verb
from docreview.english.nouns import FUNCTION_WORDS
from docreview.english.words import word_list, word_set

_ONSET = "(?:[BCFGP][LR]|[DT]R|S[CKLMNPTW]|STR|[CSTW]H|QU|[B-DF-HJ-NPR-TV-Z])"
_CODA = "(?:[CS][HK]|[LNRS][DKT]|LL|SS|N[CG]|MP|[CFPX]T|TH|R[MNR]|WN?|[BDGK-NPRTXY])"
_SYLLABLE_AND_ENDING = rf"{_ONSET}?(?:[AEIOU]|AI|E[AE]|O[AOU]){_CODA}(?:L?E|E[DLNRS]|[AO]L|OR|[SY])?"
_MINOR_WORDS = word_set("of and for")


def may_be_an_acronym(capitals: str) -> bool:
    """False for a well-known one, a numeral, and what reads as an English word."""
    lower = capitals.lower()
    return not (
        capitals in word_list("clarity/known-capitals.txt")
        or lower in FUNCTION_WORDS
        or is_verb(lower)
        or len(set(capitals)) == 1
        or capitals in string.ascii_uppercase
        or not capitals.strip("IVX")
        or (len(capitals) > 3 and re.fullmatch(_SYLLABLE_AND_ENDING, capitals))
    )


def spelled_out(words: list[str]) -> set[str]:
    """The acronyms of three to five letters that runs of these lower-case words spell."""
    initials = [" " if word in FUNCTION_WORDS else word[0] for word in words if word not in _MINOR_WORDS]
    runs = "".join(initials).upper().split()
    return {run[start : start + size] for run in runs for start in range(len(run) - 2) for size in (3, 4, 5)}
