"""The kinds of line in AsciiDoc."""

import re

_END = r"[ \t]*+$"
_RUNS = "|".join([re.escape(mark) + "{4,}+" for mark in "-.=*_+/"])
_DELIMITER = rf"(?:{_RUNS}|--|[|,:!]={{3,}}+){_END}|```(?!`)[^`\n]*+$"
_ATTRIBUTE_LIST = rf"""\[(?:[\w.#%{{,"'].*|\[[^\[\]\n]*+\])?\]{_END}"""
_ITEM = r"[ \t]*+(?:-|\*++|•|\.++|\d++\.|[a-zA-Z]\.|[ivxIVX]++\)|<(?:\d++|\.)>)[ \t]++(?=\S)"
_TERM_MARK = r"(?::{2,4}|;;)(?:[ \t]++|$)"
_DIRECTIVE = rf"(?:include|ifn?def|ifeval|endif)::[^\[\n]*+\[.*\]{_END}"

LINE = re.compile(
    "|".join(
        [
            r"(?P<blank>\s*\n|[ \t]++\Z)",
            rf"(?P<delimiter>{_DELIMITER})",
            r"(?P<comment>//.*)",
            rf"(?P<directive>{_DIRECTIVE})",
            r"(?P<entry>:!?\w[^:\n]*+:(?:[ \t](?:.*[ \t][\\+]\n)*+.*)?$)",
            rf"(?P<attributes>{_ATTRIBUTE_LIST})",
            rf"(?P<rule>(?:'{{3,}}+|<{{3,}}+|\+|(?P<mark>[-*_]) ?(?P=mark) ?(?P=mark)){_END})",
            r"(?P<heading>(?:={1,6}|#{1,6})[ \t]++(?=\S))",
            rf"(?P<item>{_ITEM}(?:\[[ x*]\] )?)",
            r"(?P<title>\.(?=\.?[^\s.]))",
            rf"(?P<macro>(?P<name>\w[\w-]*+)::(?! )(?P<target>[^\[\n]*+)\[(?P<content>.*)\]{_END})",
            r"(?P<admonition>(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ \t]++)",
            r"(?P<quote>(?:>(?: |$))++)",
        ]
    ),
    re.MULTILINE,
)
LINE_END = re.compile(_END, re.MULTILINE)
TERM_MARK = re.compile(rf"(?<![:;]){_TERM_MARK}", re.MULTILINE)
DIRECTIVE = re.compile(
    r"^(?P<name>include|ifn?def|ifeval|endif)::(?P<target>[^\[\n]*+)\[(?P<content>.*)\]", re.MULTILINE
)

# The line break before a line that ends a paragraph, or that the paragraph leaves out.
_INTERRUPTION = rf"\n(?:\+?{_END}|{_DELIMITER}|{_ATTRIBUTE_LIST}|(?P<aside>//.*|{_DIRECTIVE})"
PARAGRAPH_BREAK = re.compile(rf"{_INTERRUPTION}|(?<=:\n){_ITEM})", re.MULTILINE)
LIST_TEXT_BREAK = re.compile(rf"{_INTERRUPTION}|{_ITEM}|.*?{_TERM_MARK})", re.MULTILINE)
CELL_TEXT_BREAK = re.compile(rf"\n(?:{_END}|(?P<aside>//.*|{_DIRECTIVE}))", re.MULTILINE)
VERBATIM_BREAK = re.compile(rf"\n\+?{_END}", re.MULTILINE)
