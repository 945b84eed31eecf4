"""Front matter in YAML, TOML or JSON. It is found and never parsed, so a fault in it hides no prose."""

from docreview.markup.document import Document, Snippet

_LONGEST_KEY = 3
_CLOSERS = {"---": ("---", "..."), "+++": ("+++",), "{": ("}",)}


def read_front_matter(document: Document) -> int:
    """Record the page's front matter, and return where its body starts."""
    source = document.source
    opening = len(source) - len(source.lstrip("\n"))
    start = _line_end(source, opening) + 1
    fence = source[opening:start].rstrip()
    if fence not in _CLOSERS or (fence == "{" and not source[start : start + 80].lstrip().startswith('"')):
        return 0
    position = start
    has_settings = False
    # Where the settings seem to end, if no fence closes them.
    gap = 0
    while position < len(source):
        end = _line_end(source, position)
        line = source[position:end].rstrip()
        # Hugo and Docusaurus take a longer row of hyphens too.
        if line in _CLOSERS[fence] or (
            has_settings and not gap and line.startswith(fence) and not line.strip("-")
        ):
            bounds = (opening, end) if fence == "{" else (start, position)
            document.front_matter = Snippet(source[bounds[0] : bounds[1]], *bounds)
            return end
        if not line:
            gap = gap or (position if has_settings else 0)
        elif _is_setting(line):
            has_settings = True
        elif (
            (gap or not has_settings) and line[0] not in " \t#-[]" and _is_body(source, start, position, gap)
        ):
            break
        position = end + 1
    if not has_settings:
        return 0
    end = gap or min(position, len(source))
    problem = f"the front matter is never closed; end it with a `{_CLOSERS[fence][0]}` line"
    document.problems.append(Snippet(problem, opening, end))
    return end if gap else start - 1


def _line_end(source: str, start: int) -> int:
    end = source.find("\n", start)
    return end if end >= 0 else len(source)


def _is_setting(line: str) -> bool:
    key = line.partition(":")[0].partition("=")[0]
    return key != line and 0 < len(key.split()) <= _LONGEST_KEY


def _is_body(source: str, start: int, position: int, gap: int) -> bool:
    """Whether a line that is no setting is text, and not a mistyped setting right below the fence."""
    return bool(gap) or source[start] == "\n" or source.startswith("\n\n", _line_end(source, position))
