"""Atlassian Document Format, the JSON tree of Jira Cloud, as Markdown."""

from typing import Any

from docreview.core.limits import check_nesting

Node = dict[str, Any]

_MARKS = {"code": "`", "strong": "**", "strike": "~~"}
_MARKERS = {"bulletList": "- ", "orderedList": "1. ", "taskList": "- ", "decisionList": "- "}
_INLINE_PARENTS = ("paragraph", "heading", "taskItem", "decisionItem", "codeBlock", "caption")


def to_markdown(node: Node, depth: int = 0) -> str:
    """A node of an unknown type gives its children, so no text is lost."""
    check_nesting(depth)
    kind, attributes, children = node.get("type"), node.get("attrs") or {}, node.get("content") or []
    if kind == "text":
        return _marked(node)
    if kind == "hardBreak":
        return "\n"
    if not children:
        return str(attributes.get("text") or attributes.get("url") or "")
    parts = [to_markdown(child, depth + 1) for child in children]
    if kind in _MARKERS:
        return "\n".join(_item(_MARKERS[kind], *pair) for pair in zip(children, parts, strict=True))
    if kind == "table":
        return "\n".join([*_table_head(children[0], parts[0]), *parts[_has_header(children[0]) :]])
    if kind == "tableRow":
        return "| " + " | ".join(" ".join(part.split()).replace("|", "\\|") for part in parts) + " |"
    text = ("" if kind in _INLINE_PARENTS else "\n\n").join(parts)
    if kind == "heading":
        return f"{'#' * attributes.get('level', 1)} {text}"
    if kind == "codeBlock":
        return f"````\n{text}\n````"
    if kind == "blockquote":
        return "> " + text.replace("\n", "\n> ")
    return f"**{attributes['title']}**\n\n{text}" if attributes.get("title") else text


def _marked(node: Node) -> str:
    text = str(node.get("text", ""))
    for mark in node.get("marks") or []:
        if mark.get("type") == "link" and (target := mark["attrs"]["href"]) != text:
            text = f"[{text}]({target})"
        elif (fence := _MARKS.get(mark.get("type"))) and text.strip():
            text = text.replace(text.strip(), f"{fence}{text.strip()}{fence}")
    return text


def _item(marker: str, node: Node, text: str) -> str:
    indent = " " * len(marker)
    # A task list holds its sublists beside its items, not inside them.
    return (indent if node.get("type") in _MARKERS else marker) + text.replace("\n", f"\n{indent}")


def _has_header(row: Node) -> bool:
    return all(cell.get("type") == "tableHeader" for cell in row.get("content") or [])


def _table_head(row: Node, text: str) -> list[str]:
    width = len(row.get("content") or [])
    return [text if _has_header(row) else "|" + " |" * width, "|" + "---|" * width]
