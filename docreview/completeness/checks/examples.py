"""Code examples: one is added, in the language that is asked for."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, covered, missing, unsure
from docreview.completeness.checks.relevance import is_in_place
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import Piece
from docreview.completeness.words import find_name, stem_set, stems

# By its name in a ticket, the labels that a code block in that language can have.
_LANGUAGES = {
    "Python": "python py python3 pycon ipython",
    "JavaScript": "javascript js jsx mjs node typescript ts",
    "TypeScript": "typescript ts tsx",
    "Node": "javascript js mjs node typescript ts",
    "Go": "go golang",
    "Ruby": "ruby rb",
    "Java": "java",
    "Kotlin": "kotlin kt",
    "Swift": "swift",
    "Rust": "rust rs",
    "PHP": "php",
    "C#": "csharp cs c#",
    "PowerShell": "powershell pwsh ps1",
    "SQL": "sql psql",
    "JSON": "json jsonc json5 jsonl http",
    "YAML": "yaml yml",
    "TOML": "toml",
    "XML": "xml",
    "Terraform": "terraform hcl tf",
}
_EXAMPLE_WORDS = stem_set("example sample snippet code use using usage working minimal copy block one simple")
_CODE = (
    r"snippets?|code (?:example|sample|block)s?"
    r"|(?:example|sample) (?:code|config\w*|request|response|command|file|query)|curl"
)


def check_example(ask: Ask, edits: Edits) -> Outcome | None:
    if not ask.says(rf"(?<!for )examples?|samples?|{_CODE}") or ask.statement or ask.is_prohibition:
        return None
    blocks = list(edits.evidence(ask.paths, "code"))
    languages = [
        name for name in _LANGUAGES if re.search(rf"(?<![\w`]){re.escape(name)}(?![\w`])", ask.claim)
    ]
    if not blocks:
        is_code = languages or ask.says(_CODE) or (ask.names and ask.says("sample"))
        has_inline = any(
            re.search(r"`[^`]+[ =(][^`]*`", piece.text) or piece.kind == "line"
            for piece in edits.evidence(ask.paths)
        )
        return missing("the change adds no code example") if is_code and not has_inline else None
    for language in languages:
        if not any(_can_be(block, language) for block in blocks):
            return missing(f"the change adds no {language} example", *blocks[:2])
    for name in [*filter(ask.is_code, ask.names), *re.findall(r"\bcurl\b", ask.plain)]:
        is_caption = "." in name and edits.holding(stems(name))
        if not is_caption and not any(
            set(stems(name)[-1:]) <= block.words | block.place_words for block in blocks
        ):
            return missing(f"no added example has `{name}`", *blocks[:2])
    topic = [
        word for word in ask.words if word not in _EXAMPLE_WORDS and word not in stems(" ".join(languages))
    ]
    if (
        (topic or ask.names)
        and len(languages) <= 1
        and not ask.says("and|each|every|both|examples|full|complete|without|not")
    ):
        for block in blocks:
            if _shows(block, topic, languages, ask) and is_in_place(block, ask):
                return covered(f"the example at {block.where} shows this", block)
    ranked = sorted(blocks, key=lambda block: -len(block.words.intersection(topic)))
    return unsure("the change adds code, which may not show what is asked for", *ranked[:2])


def _can_be(block: Piece, language: str) -> bool:
    """An unlabelled block can be in any language, and a shell block can hold JSON."""
    is_data = language in ("JSON", "YAML", "SQL") and re.search(r"[{\[]|: .*\n.*: |(?i:select )", block.text)
    return not block.label or block.label in _LANGUAGES[language].split() or bool(is_data)


def _shows(block: Piece, topic: list[str], languages: list[str], ask: Ask) -> bool:
    code = re.sub(r"(?m)(?:^|\s)(?:#|//) .*", "", block.text)
    is_switched_off = re.search(r"(?i)\b(?:false|off|disabled?|none|null)\b|--no-", code) and not ask.values
    return (
        not is_switched_off
        and all(block.label in _LANGUAGES[language].split()[:2] for language in languages)
        and any(set(stems(line)).issuperset(topic) for line in code.split("\n"))
        and all(find_name(name, code) >= 0 for name in ask.names)
        and all(value.is_in(block.values) for value in ask.values)
    )
