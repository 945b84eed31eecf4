"""Renders the templates."""

import re
from functools import cache

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from docreview.core.data import TEMPLATES
from docreview.core.text import counted, one_line, printable, shorten

_CODE_SPAN = re.compile(r"((?<!`)`[^`|\\]{1,200}`(?!`))")
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]|(?<=^\d)[.)]")
# A mention notifies a person, and a reference leaves a trace on another issue.
_REFERENCE = re.compile(r"(@(?=\w)|#(?=\d)|\bGH-(?=\d)|:(?=:)|/(?=(?:issues|pull)/\d))", re.IGNORECASE)
_ZERO_WIDTH_SPACE = "\u200b"


def render(template_name: str, **values: object) -> str:
    return _environment().get_template(template_name).render(values)


def markdown_text(text: str) -> str:
    """Text for one line or table cell of Markdown. Plain code spans stay code, and nothing else is markup."""
    parts = _CODE_SPAN.split(printable(one_line(text)))
    return "".join(
        part if index % 2 else _REFERENCE.sub(rf"\1{_ZERO_WIDTH_SPACE}", _MARKUP.sub(r"\\\g<0>", part))
        for index, part in enumerate(parts)
    )


def markdown_code(text: str) -> str:
    """A code span that is safe in a table cell too."""
    text = printable(one_line(text))
    return markdown_text(f"`{text}`") if _CODE_SPAN.fullmatch(f"`{text}`") else markdown_text(text)


def markdown_fence(text: str, info: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{info}\n{text}\n{fence}"


def html_with_code(text: str) -> Markup:
    """Text for HTML, with its code spans in code font."""
    parts = enumerate(_CODE_SPAN.split(text))
    return Markup().join(
        Markup("<code>%s</code>") % part[1:-1] if index % 2 else part for index, part in parts
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        # Compiling the report's template takes longer than scanning a small change.
        bytecode_cache=FileSystemBytecodeCache(),
        autoescape=lambda name: ".html" in (name or ""),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "md": markdown_text,
        "code": markdown_code,
        "fence": markdown_fence,
        "with_code": html_with_code,
        "counted": counted,
        "shorten": shorten,
    }
    return environment
