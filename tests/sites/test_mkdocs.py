import pytest

from tests.support.sites import verdict

CONFIG = """\
site_url: https://example.com/acme/
docs_dir: pages
markdown_extensions:
  - pymdownx.snippets:
      base_path: [shared]
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
plugins:
  - search
  - mkdocstrings:
      default_handler: python
  - redirects:
      redirect_maps:
        old.md: auth.md
"""
FILES = {
    "mkdocs.yml": CONFIG,
    "pages/index.md": "# Home",
    "pages/auth.md": '## Tokens & clés\n\n## Use\n\n## Use\n\n## Own {#mine}\n\n--8<-- "limits.md"\n',
    "pages/api.md": "# API\n\n::: acme.Client\n",
    "pages/img/flow.png": "",
    "shared/limits.md": "## Limits",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[x](../auth.md#tokens-cles)", "ok"),
        ("[x](../auth.md#tokens--clés)", "broken"),
        ("[x](../auth.md#use_1)", "ok"),
        ("[x](../auth.md#use-1)", "broken"),
        ("[x](../auth.md#mine)", "ok"),
        ("[x](../auth.md#own)", "broken"),
        ("[x](../auth.md#limits)", "ok"),
        ("[x](../api.md#acme.Client.get)", "unchecked"),
        ("[x](../api.md#usage)", "broken"),
        ("[x](../../auth/#use)", "ok"),
        ("[x](../auth/)", "broken"),
        ("[x](../../)", "ok"),
        ("[x](../../old/)", "unchecked"),
        ("[x](../old.md)", "broken"),
        ("[x](/acme/auth/)", "ok"),
        ("[x](/blog/)", "unchecked"),
        ("![x](../img/flow.png)", "ok"),
        ("![x](../../img/flow.png)", "ok"),
        ('<img src="../../img/flow.png">', "ok"),
        ('<img src="../img/flow.png">', "broken"),
        ('--8<-- "limits.md"', "ok"),
        ('--8<-- "gone.md"', "broken"),
    ],
)
def test_link(text, expected):
    assert verdict(FILES, "pages/guide/start.md", text) == expected


def test_flat_urls_resolve_from_the_folder():
    files = {**FILES, "mkdocs.yml": CONFIG + "use_directory_urls: false\n"}
    assert verdict(files, "pages/guide/start.md", "[x](../auth.html#use)") == "ok"


def test_an_unknown_plugin_may_generate_pages():
    files = {**FILES, "mkdocs.yml": CONFIG + "  - gen-files\n"}
    assert verdict(files, "pages/start.md", "[x](reference/acme.md)") == "unchecked"


def test_a_snippet_links_from_the_page_that_includes_it():
    assert verdict(FILES, "shared/limits.md", "[x](api.md) [y](#use)") == "ok"
    assert verdict(FILES, "shared/limits.md", "[x](gone.md)") == "broken"
