import pytest

from docreview.core.trees import DiskTree
from docreview.sites.files import searchable_paths
from tests.support.scanning import scan_text
from tests.support.sites import verdict

FILES = {
    ".gitignore": "api/\n",
    "LICENSE": "MIT",
    "src/main.py": "",
    "docs/guide/README.md": "# Guide\n\n## Next steps",
    "docs/café menu.md": "# Menu",
    "docs/img/flow.png": "",
    "docs/auth.md": (
        "# Auth\n\n## Tokens & keys\n\n## Usage\n\n## Usage\n\n## The `get_token()` call\n\n## Über uns\n\n"
        '<a name="legacy"></a>\n\n```sh\n# Comment\n```\n'
    ),
}


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("auth.md", "ok"),
        ("Auth.md", "broken"),
        ("gone.md", "broken"),
        ("auth.md?plain=1#usage", "ok"),
        ("auth.md#tokens--keys", "ok"),
        ("auth.md#tokens-keys", "broken"),
        ("auth.md#Usage", "ok"),
        ("auth.md#usage-1", "ok"),
        ("auth.md#usage-2", "broken"),
        ("auth.md#the-get_token-call", "ok"),
        ("auth.md#%C3%BCber-uns", "ok"),
        ("auth.md#legacy", "ok"),
        ("auth.md#comment", "broken"),
        ("auth.md#:~:text=keys", "ok"),
        ("caf%C3%A9%20menu.md", "ok"),
        ("<café menu.md>", "ok"),
        ("guide/", "ok"),
        ("guide#next-steps", "ok"),
        ("../LICENSE", "ok"),
        ("../NOTICE", "broken"),
        ("/src/main.py#L3", "ok"),
        ("/docs/gone.md", "broken"),
        ("#page", "ok"),
        ("#top", "ok"),
        ("#gone", "broken"),
        ("https://example.com/gone.md", "ok"),
        ("mailto:docs@example.com", "ok"),
        ("auth", "unchecked"),
        ("auth.html", "unchecked"),
        ("/pricing/", "unchecked"),
        ("../../issues", "unchecked"),
        ("../blob/main/README.md", "unchecked"),
        ("api/client.md", "unchecked"),
        ("{{site.url}}/gone.md", "unchecked"),
    ],
)
def test_link_resolves_as_on_github(target, expected):
    assert verdict(FILES, "docs/page.md", f"# Page\n\nSee [this]({target}).\n") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("![Flow](img/flow.png#gh-dark-mode-only)", "ok"),
        ("![Flow](img/flow.svg)", "broken"),
        ('<img alt="Flow" src="img/gone.png">', "broken"),
        ("[Auth][a]\n\n[a]: gone.md", "broken"),
        ("`[Auth](gone.md)`\n\n<!-- [Auth](gone.md) -->", "ok"),
    ],
)
def test_other_ways_to_link(text, expected):
    assert verdict(FILES, "docs/page.md", text) == expected


@pytest.mark.parametrize(
    ("target", "expected"),
    [("gone.md", "broken"), ("../gone/", "unchecked"), ("auth.md#tokens-keys", "unchecked")],
)
def test_an_unknown_generator_leaves_only_file_links_certain(target, expected):
    assert verdict({**FILES, "_config.yml": ""}, "docs/page.md", f"[This]({target})") == expected


@pytest.mark.parametrize(
    ("target", "offered"),
    [
        ("autth.md#usage", "auth.md#usage"),
        ("auth.md#useage", "auth.md#usage"),
        ("pictures/flow.png", "img/flow.png"),
        ("cafe%20menu.md", "café%20menu.md"),
    ],
)
def test_finding_matches_the_target_and_offers_the_nearest(target, offered):
    [finding] = scan_text(f"See [this]({target}).", ["broken-link"], "docs/page.md", FILES).findings
    assert (finding.match, finding.col, finding.severity) == (target, 12, "error")
    assert f"“{offered}”" in finding.fix


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("page.html", '<a href="other.html#part">Part</a>', "ok"),
        ("page.html", '<a href="other.html#title">Title</a>', "broken"),
        ("page.html", '<a href="gone.html">Gone</a>', "broken"),
        ("page.html", '<base href="/app/"><a href="gone.html">Gone</a>', "unchecked"),
        ("page.dita", '<topic id="p"><body><xref href="other.dita#other/step"/></body></topic>', "ok"),
        ("page.dita", '<topic id="p"><body><xref href="other.dita#other/gone"/></body></topic>', "broken"),
        ("page.dita", '<topic id="p"><body><p conref="gone.dita#a/b"/></body></topic>', "broken"),
    ],
)
def test_html_and_dita(path, text, expected):
    files = {
        "other.html": '<h1>Title</h1><p id="part">Text</p>',
        "other.dita": '<topic id="other"><title>Other</title><body><p id="step">Text</p></body></topic>',
    }
    assert verdict(files, path, text) == expected


def test_link_into_a_submodule_is_not_checked(repo):
    repo.write({".gitmodules": "", "README.md": "See [the theme](theme/README.md).\n"})
    (repo.root / "theme").mkdir()
    result = repo.json("scan", "--select", "broken-link")
    assert result["findings"] == []
    assert "submodule" in result["skipped"][0]["reason"]


def test_saved_form_of_a_target_makes_no_difference(folder):
    folder.write({"a.md": "[B](b.MD#set-up) [C](b.MD#gone)", "b.MD": "# Set up\r\n".encode("utf-16")})
    assert folder.hits("scan", "--select", "broken-link") == [("broken-link", "a.md", 1, 22)]


@pytest.mark.parametrize(("target", "expected"), [("docs/auth.md", "unchecked"), ("docs/gone.md", "broken")])
def test_a_community_file_may_link_from_the_root(target, expected):
    assert verdict(FILES, ".github/SECURITY.md", f"[This]({target})") == expected


def test_a_folder_outside_git_is_searched_only_so_far(tmp_path, monkeypatch):
    for name in "abc":
        (tmp_path / f"{name}.md").touch()
    monkeypatch.setattr("docreview.sites.files._MOST_LOOSE_FILES", 2)
    assert len(list(searchable_paths(DiskTree(str(tmp_path))))) == 2


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("page.adoc", "[#setup-{os}-now]\n== Setup\n\nSee <<setup-mac-now>>.", "unchecked"),
        ("page.adoc", "[#setup-{os}-now]\n== Setup\n\nSee <<usage>>.", "broken"),
        ("page.adoc", "See xref:./src/main.py[the code].", "unchecked"),
        ("page.adoc", "See <<v1.2>>.", "broken"),
        ("search/tests/data/page.html", '<a href="gone.html">Gone</a>', "unchecked"),
        ("README.md", '<!-- ALL-CONTRIBUTORS-LIST:START -->\n<a href="#design-ana">Ana</a>', "ok"),
        ("docs/tests/unit/page.md", "[Gone](gone.md)", "broken"),
    ],
)
def test_what_only_looks_broken(path, text, expected):
    assert verdict(FILES, path, text) == expected


def test_a_symbolic_link_keeps_the_links_of_its_target(repo):
    repo.write({"docs/a.md": "[B](b.md) [C](gone.md)\n", "docs/b.md": "# B\n"})
    (repo.root / "guide.md").symlink_to("docs/a.md")
    assert repo.hits("scan", "guide.md", "--select", "broken-link") == [("broken-link", "guide.md", 1, 15)]
