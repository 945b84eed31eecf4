"""XML, with several roots, undeclared prefixes and entities, or a lone start tag."""

import re
from xml.parsers import expat

from docreview.engine.samples.fault import Fault

# Without its doctype, a sample defines no entity that could expand.
_PROLOGUE = r"<\?xml\b[^>]*+>|<!DOCTYPE\b[^>\[]*+(?:\[[^\]]*+\]\s*)?>"
_LONE_TAG = r"\s*</?[\w:.-]+(?:\s[^<>]*)?(?<!/)>\s*"
_PLACEHOLDER = r"<(?:[\w-]+ [\w -]+|[A-Z_]+|(?:your|my)[\w-]+)>(?=[^<>]*</)"


def fault(text: str) -> Fault | None:
    if "</" not in text and (re.fullmatch(_LONE_TAG, text) or not text.lstrip().startswith("<")):
        return None
    if re.search(r"<!(?:ELEMENT|ATTLIST|ENTITY|(?i:DOCTYPE html>))", text):
        return None
    body = re.sub(_PROLOGUE, lambda found: "\n" * found[0].count("\n"), text)
    found = _parse(body)
    return found if found and _parse(re.sub(_PLACEHOLDER, "", body)) else None


def _parse(body: str) -> Fault | None:
    parser = expat.ParserCreate()
    parser.UseForeignDTD(True)
    try:
        parser.Parse(f"<sample>{body}</sample>", True)
    except expat.ExpatError as error:
        return Fault(error.lineno, expat.ErrorString(error.code))
    return None
