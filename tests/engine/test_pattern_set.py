import re

from hypothesis import given, settings
from hypothesis import strategies as st

from docreview.engine.pattern_set import PatternSet, parts_of
from docreview.markup.formats import read_document

ATOMS = st.sampled_from(
    [*"abA1 é-", "ab", r"\.", r"\b", r"\d", r"\s", r"\w", "[ab]", "[^a]", "[0-9]", "^", "$"]
)
PATTERNS = st.recursive(
    ATOMS,
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=4).map("".join),
        st.tuples(inner, inner).map("(?:{0[0]}|{0[1]})".format),
        st.tuples(inner, st.sampled_from(["?", "*", "+", "{2}", "{2,3}"])).map("(?:{0[0]}){0[1]}".format),
        inner.map("(?!{})".format),
    ),
    max_leaves=8,
)
TEXTS = st.lists(st.sampled_from([*"abA12 éÉ-._", "ab", " a ", "\n\n"]), max_size=16).map("".join)


@settings(max_examples=400, deadline=None, derandomize=True)
@given(PATTERNS, st.lists(TEXTS, min_size=3, max_size=5), st.booleans())
def test_passing_over_text_loses_no_match(pattern, texts, ignore_case):
    document = read_document("a.md", "\n\n".join(texts))
    compiled = re.compile(pattern, re.MULTILINE | (re.IGNORECASE * ignore_case))
    expected = [
        (start + found.start(), start + found.end(), pattern)
        for start, end in parts_of(document, "prose")
        for found in compiled.finditer(document.plain[start:end])
        if found[0]
    ]
    assert PatternSet([pattern], ignore_case=ignore_case).find(document, "prose") == expected
