"""Jira's wiki markup as Markdown."""

import re

_SIGN = re.compile(r"(?m)^(?:h[1-6]\. |\|\|.+\|\||\{(?:code|noformat|panel|quote)\b|\([/x]\) |[*#]\* \S)")
_VERBATIM = re.compile(r"(?s)\{(code|noformat|quote)(?::[^{}\n]*)?\}(.*?)(?:\{\1\}|\Z)")
_ITEM = re.compile(r"[ \t]*(?:([*#]+|-) +(?:\([/x!?+iyn-]\) +)?|\([/x!?+iyn-]\) +)(.*)")
_CELL = re.compile(r"(?:\[[^\[\]]*\]|\{\{[^{}]*\}\}|[^|])+")
_INLINE = re.compile(
    r"`[^`\n]*`|\{\{(?:\{\})?(?P<code>[^\n]{1,300}?)(?:\{\})?\}\}(?!\})"
    r"|\[(?:(?P<text>[^\[\]|\n]*)\|)?(?P<url>https?://[^\[\]|\s]+)(?:\|[\w-]+)?\](?!\()"
)


def looks_like_wiki(text: str) -> bool:
    """Whether text from another source was pasted from Jira."""
    if "```" in text or re.search(r"(?m)^#{2,6} .*\n\n", text):
        return False
    return bool(_SIGN.search(text) or re.search(r"(?m)^# .*\n# ", text))


def blocks_to_markdown(text: str) -> str:
    """Convert headings, lists, tables and code, and leave the words of each line as they are."""
    parts = _VERBATIM.split(text)
    converted = [_lines(parts[0])]
    for kind, content, following in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        content = content.strip("\n")
        block = "> " + content.replace("\n", "\n> ") if kind == "quote" else f"````\n{content}\n````"
        converted += [block, _lines(following)]
    return "\n\n".join(converted)


def inline_to_markdown(text: str) -> str:
    def convert(found: re.Match[str]) -> str:
        if found["code"]:
            return f"`{found['code']}`"
        return f"[{found['text']}]({found['url']})" if found["text"] else found["url"] or found[0]

    return _INLINE.sub(convert, text)


def _lines(text: str) -> str:
    text = re.sub(r"\{panel:[^{}\n]*?title=([^|{}\n]*)[^{}\n]*\}", r"\nh6. \1\n", text)
    text = re.sub(r"(?<!\{)\{(?:panel|color)(?::[^{}\n]*)?\}", "", text)
    lines: list[str] = []
    in_table = False
    for line in text.split("\n"):
        is_row = line.startswith("|")
        if is_row:
            lines += _row(line, is_first=not in_table)
        elif heading := re.match(r"h([1-6])\. +(.*)", line):
            lines += ["", f"{'#' * int(heading[1])} {heading[2]}"]
        elif item := _ITEM.match(line):
            content = re.sub(r"^-(\w.*\S)-$", r"~~\1~~", item[2])
            lines.append(f"{'  ' * (len(item[1] or '*') - 1)}- {content}")
        else:
            lines.append("\n" * in_table + re.sub(r"^bq\. ", "> ", line.strip()))
        in_table = is_row
    return "\n".join(lines)


def _row(line: str, *, is_first: bool) -> list[str]:
    cells = [cell.strip().replace("|", "\\|") for cell in _CELL.findall(line.strip())]
    row, rule = f"| {' | '.join(cells)} |", "|" + "---|" * len(cells)
    if not is_first:
        return [row]
    return ["", row, rule] if line.startswith("||") else ["", "|" + " |" * len(cells), rule, row]
