"""The words that a comment or a gap's text puts in quotes."""

import re

from docreview.core.text import one_line, straighten

QUOTED = (
    r'"([^"\n]{1,80})"|“([^”\n]{1,80})”|`([^`\n]{1,80})`'
    r"|(?<![\w'])['‘]((?:[^'\n]|(?<=\w)'(?=\w)){1,80})'(?!\w)"
)


def quoted_phrases(text: str) -> list[str]:
    return [phrase for found in re.finditer(QUOTED, straighten(text)) if (phrase := content_of(found))]


def content_of(quote: re.Match[str]) -> str:
    """Without the full stop or comma that American usage tucks inside."""
    content = one_line(quote[quote.lastindex or 0])
    is_abbreviation = content.count(".") > 1 or content.lower() == "etc."
    return content.rstrip("," if is_abbreviation else ".,") or content


def find_phrase(text: str, phrase: str, *, any_case: bool = False) -> list[tuple[int, int]]:
    """Where the phrase stands as whole words. Unless `any_case`, a match in its own case hides the others."""
    if not phrase.strip():
        return []
    pattern = r"\s+".join(map(re.escape, straighten(phrase).split()))
    pattern = rf"(?<![^\W_](?=\w)){pattern}(?!(?<=\w)[^\W_])"
    text = straighten(text)
    exact = [] if any_case else list(re.finditer(pattern, text))
    return [match.span() for match in exact or re.finditer(pattern, text, re.IGNORECASE)]
