"""Signs that a sample isn't meant to parse as it stands."""

import re

from docreview.markup.document import CodeBlock, Document

_STRING = r""""(?:[^"\\\n]|\\.)*+"?|(?<!\w)'(?:[^'\\\n]|\\.)*+'?"""
_ANYWHERE = (
    r"(?m)\{\{|\{%|<%|…"
    r"|^[ \t]*(?:\$ |% |>>>|❯|PS[ >]|(?:curl|cat|sudo|kubectl) )"  # a session
    r"|^[ \t]*(?:(?:GET|POST|PUT|PATCH|DELETE) +\S|HTTP/\d|SyntaxError: )"
    r"|^[ \t]*(?:```|include::|ifn?def::|-+8<-|\{[!*]|@@ )"  # text that the build fills in, or a diff
)
_PLACEHOLDER = r"\$\{|\$\(|\$[A-Za-z_]|\{[\w-]+\}|%\w+%|\b[xX]{3,}\b|\b(?:YOUR|your)[_-]|\betc\.|(?<!\w)_{3,}"
# `<name>` or a printed object, but neither a comparison nor a shift.
_ANGLED = r"(?<![<\w)\]])<[\w.*][^<>\n]{0,200}+>|\w<[\w-]+>"
# An outline of a file, with words about each key in place of its value.
_DESCRIBED_KEY = r"(?m)^[^#\n]*\((?:optional|required)\b"
_ELLIPSIS = r"(?m)\.\.\.|\. \. \.|^ *\.\. *$"
_MEANT_TO_FAIL = (
    r"(?i)\b(?:invalid|incorrect|malformed|wrong|broken|illegal|not (?:valid|allowed)|syntax ?errors?"
    r"|won't (?:parse|work)|fail\w* to parse|doesn't (?:parse|work)|python ?2|bad|pseudo-?code)\b|❌"
)
_FAILED = (
    r"(?i)\b(?:is|are) (?:incorrectly|wrongly) \w+|\b(?:this|above) (?:\w+ )?is (?:invalid|wrong)\b(?!:)"
)
_REACH = 300


def is_sketch(text: str, language: str) -> bool:
    """Whether it has a prompt, a template, a placeholder or an ellipsis outside its strings."""
    if re.search(r"\{\{|\{%", text) and language != "python":
        # A template's own quotation marks can end the string that it stands in.
        text = re.sub(r"\{\{[^{}\n]*\}\}", lambda found: "{{" if '"' in found[0] else found[0], text)
    code = re.sub(_STRING, '""', text)
    if language == "yaml" and re.search(_DESCRIBED_KEY, code):
        return True
    patterns = [_ANYWHERE, _PLACEHOLDER, *([_ANGLED] if language != "xml" else [])]
    if language == "python":
        # Here an ellipsis is a valid expression, so the parser says whether one is at fault.
        code = re.sub(r"#.*", "", code)
    else:
        patterns.append(_ELLIPSIS)
    return any(re.search(pattern, code) for pattern in patterns) or _is_diff(text, language)


def is_meant_to_fail(document: Document, block: CodeBlock) -> bool:
    """Whether its comments, its title or the text around it call it wrong."""
    before = document.source[max(block.start - _REACH, 0) : block.start].rstrip()
    introduction = [line for line in before.split("\n\n") if re.search(r"\w \w|\w:$|\*\*", line)][-1:]
    comments = re.findall(r"(?:(?<!\S)(?:#|//)|<!--).*", block.text)
    after = document.source[block.end : block.end + _REACH].lstrip("`~-\n ").partition("\n\n")[0]
    return bool(
        re.search(_MEANT_TO_FAIL, "\n".join([block.info, *introduction, *comments]))
        or re.search(_FAILED, after)
    )


def without_callouts(text: str) -> str:
    """AsciiDoc numbers a line with `<1>`."""
    return re.sub(r"(?m)(?<!\S)(?:<(?:\d+|\.)> *){1,9}$", "", text) if ">" in text else text


def _is_diff(text: str, language: str) -> bool:
    return re.search(r"(?m)^\+" if language == "yaml" else r"(?m)^[+-](?!\d)", text) is not None
