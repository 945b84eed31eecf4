import pytest

from docreview.sites.breakage import Breakage
from tests.support.sites import comparison, found, scan_edits

RULE = "broken-link"
FILES = {
    "docs/auth.md": "# Auth\n\n## Tokens\n\nSee [above](#tokens) and ![the flow](flow%20chart.png).\n",
    "docs/flow chart.png": "picture",
    "docs/start.md": "See [auth](auth.md).\n\nSee [tokens](auth.md#tokens).\n\nSee [old](auth.md#gone).\n",
}


def test_deleted_page_breaks_only_the_links_that_worked():
    assert found(RULE, FILES, {"docs/auth.md": None}) == [
        ("docs/start.md", 1, "auth.md"),
        ("docs/start.md", 3, "auth.md#tokens"),
    ]


def test_renamed_heading_breaks_links_in_other_pages_and_in_its_own():
    edits = {"docs/auth.md": FILES["docs/auth.md"].replace("## Tokens", "## Access tokens")}
    findings = scan_edits(RULE, FILES, edits).findings
    assert [(f.path, f.line) for f in findings] == [("docs/auth.md", 5), ("docs/start.md", 3)]
    assert "auth.md#access-tokens" in findings[1].fix


def test_deleted_image():
    assert found(RULE, FILES, {"docs/flow chart.png": None}) == [("docs/auth.md", 5, "flow%20chart.png")]


def test_moved_page_breaks_its_own_links_and_says_where_it_went():
    findings = scan_edits(RULE, FILES, {}, {"docs/auth.md": "docs/api/login.md"}).findings
    assert [(f.path, f.fix.split("“")[1].split("”")[0]) for f in findings] == [
        ("docs/api/login.md", "../flow%20chart.png"),
        ("docs/start.md", "api/login.md"),
        ("docs/start.md", "api/login.md#tokens"),
    ]


def test_edit_beside_an_old_broken_link_reports_nothing():
    assert found(RULE, FILES, {"docs/start.md": FILES["docs/start.md"].replace("See", "Read")}) == []


def test_many_deleted_pages():
    before = {f"p{n}.md": f"# Page {n}" for n in range(30)}
    before["index.md"] = "\n\n".join(f"[Page]({path})" for path in before)
    assert len(found(RULE, before, {f"p{n}.md": None for n in range(30)})) == 30


@pytest.mark.parametrize(
    ("before", "edits", "match"),
    [
        pytest.param(
            {
                "conf.py": "extensions = ['sphinx.ext.intersphinx']",
                "a.rst": ":ref:`keys`",
                "b.rst": ".. _keys:\n",
            },
            {"b.rst": ".. _tokens:\n"},
            "keys",
            id="a local label, although intersphinx is on",
        ),
        pytest.param(
            {"hugo.toml": "", "content/d/a.md": "[B](../bee/)", "content/d/b.md": "---\nslug: bee\n---\n"},
            {"content/d/b.md": "---\nslug: wasp\n---\n"},
            "../bee/",
            id="a slug",
        ),
        pytest.param(
            {"hugo.toml": "", "content/d/e/a.md": "[Up](../)", "content/d/e/_index.md": "Index"},
            {"content/d/e/_index.md": None},
            "../",
            id="an index page",
        ),
        pytest.param(
            {"a.adoc": "xref:b.adoc#keys[]", "b.adoc": "include::c.adoc[]", "c.adoc": "[#keys]\n== Keys\n"},
            {"c.adoc": "== Tokens\n"},
            "b.adoc#keys",
            id="an anchor in an included file",
        ),
        pytest.param(
            {"a.md": "[Samples](samples/)", "samples/one.py": "pass"},
            {"samples/one.py": None},
            "samples/",
            id="the last file of a folder",
        ),
    ],
)
def test_what_else_a_change_can_take_away(before, edits, match):
    assert [hit[2] for hit in found(RULE, before, edits)] == [match]


def test_a_page_that_the_build_now_generates_is_not_broken():
    before = {"mkdocs.yml": "site_name: A\n", "docs/a.md": "[CLI](cli.md)", "docs/cli.md": "# CLI"}
    result = scan_edits(
        RULE, before, {"docs/cli.md": None, "mkdocs.yml": "site_name: A\nplugins: [gen-files]\n"}
    )
    assert (result.findings, [skip.path for skip in result.skipped]) == ([], ["docs/a.md"])


def test_a_rename_in_git(repo):
    repo.commit(FILES)
    repo.git("mv", "docs/auth.md", "docs/login.md")
    assert repo.hits("scan", "--base", "HEAD", "--select", RULE) == [
        (RULE, "docs/start.md", 1, 12),
        (RULE, "docs/start.md", 3, 14),
    ]


def test_rewording_parses_no_page():
    change = comparison(FILES, {"docs/auth.md": FILES["docs/auth.md"] + "\nA token lasts `30` days.\n"})
    assert list(Breakage(change).links()) == []
    assert change.head.document.cache_info().misses == change.base.document.cache_info().misses == 0


def test_a_reworded_page_still_loses_its_links():
    edits = {"docs/start.md": FILES["docs/start.md"] + "\nThat is all.\n", "docs/auth.md": None}
    assert [line for _, line, _ in found(RULE, FILES, edits)] == [1, 3]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Top\n\nKeys\n----\n", "Top\n\nTokens\n----\n"),
        ("Top\n\n## Keys\n", "Top\n\n<!--\n## Keys\n-->\n"),
        ("Top\n\n- Item\n\n    ## Keys\n", "Top\n\nText\n\n    ## Keys\n"),
    ],
)
def test_an_edit_that_leaves_its_marks_can_undo_a_heading(old, new):
    assert found(RULE, {"a.md": "[Keys](b.md#keys)", "b.md": old}, {"b.md": new}) == [
        ("a.md", 1, "b.md#keys")
    ]
