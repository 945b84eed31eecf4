"""Writes each Markdown page as Markdown, MDX, HTML and DITA, to measure the readers on the same text.

    python tools/convert_pages.py OUTPUT FOLDER...

The DITA is the HTML with its elements renamed. A page whose HTML isn't well-formed XML is left out.
"""

import re
import sys
from pathlib import Path
from xml.parsers import expat

import pyromark

OPTIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
DITA_NAMES = {
    "a": "xref",
    "img": "image",
    "code": "codeph",
    "pre": "codeblock",
    "blockquote": "lq",
    "strong": "b",
    "em": "i",
    "tr": "row",
    "td": "entry",
    "th": "entry",
    **{f"h{level}": "title" for level in range(1, 7)},
}


def main() -> None:
    output = Path(sys.argv[1])
    output.mkdir(parents=True, exist_ok=True)
    pages = [path for folder in sys.argv[2:] for path in sorted(Path(folder).rglob("*.md"))]
    for number, path in enumerate(pages):
        markdown = path.read_text("utf-8")
        html = pyromark.html(markdown, options=OPTIONS)
        body = re.sub(r"(</?)(\w+)", lambda tag: tag[1] + DITA_NAMES.get(tag[2], tag[2]), html)
        dita = f"<topic>{body}</topic>"
        try:
            expat.ParserCreate().Parse(dita, True)
        except expat.ExpatError:
            continue
        for suffix, text in {"md": markdown, "mdx": markdown, "html": html, "dita": dita}.items():
            (output / f"page-{number}.{suffix}").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
