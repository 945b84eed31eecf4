"""The JavaScript in an MDX page: imports, exports and expressions."""

import re

from docreview.markup.document import Snippet
from docreview.markup.markdown.masks import Masks
from docreview.markup.web.page import Island

_STATEMENT = re.compile(
    r"""import (?:type )?(?:["'{]|[\w$]++, [{*]|(?:\* as )?[\w$]++\s++from\s*+["'])"""
    r"""|export (?:[{*]|default [\w({<]|(?:const|let|var) (?:[{\[]|[\w$]++ ?[=:])"""
    r"""|(?:async )?function[ *]*+[\w$]*+ ?\(|class [A-Z])"""
)
_PARTIAL = re.compile(r"""\bfrom\s*+["']([^"'\n]+\.mdx?)["']""", re.IGNORECASE)


def statements(masks: Masks, start: int) -> int | None:
    page = masks.page
    source = page.source
    if (start and source[start - 1] != "\n") or not _STATEMENT.match(source, start):
        return None
    # Docusaurus reads .md files as MDX too.
    masks.is_mdx = True
    end = masks.angles.script.statements_end(start) or page.find("\n\n", start)
    if (fence := page.find("\n```", start)) < end and source.count("`", start, fence) % 2 == 0:
        end = fence

    def read() -> None:
        for found in _PARTIAL.finditer(source, start, end):
            page.link("include", Snippet(found[1], *found.span(1)))

    return masks.add(Island(start, end, "block", read))


def expression(masks: Masks, start: int) -> int | None:
    page = masks.page
    end = masks.angles.script.expression_end(start)
    if end is None:
        return None
    code = page.source[start + 1 : end - 1].strip()
    if code.startswith("/*") and code.endswith("*/"):
        return masks.add(page.comment(start, end, code[2:-2]))
    if code in ("' '", '" "'):
        return masks.add(Island(start, end, "inline", lambda: page.builder.replace(" ", start, end)))
    island = page.word(start, end)
    if "\n" in code:
        island.shape = "block"
    return masks.add(island)
