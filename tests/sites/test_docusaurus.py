import pytest

from tests.support.sites import verdict

CONFIG = """\
module.exports = {
  baseUrl: '/acme/', // path: 'not/this'
  presets: [['classic', {docs: {path: '../docs', sidebarPath: require.resolve('./sidebars.js')}}]],
  plugins: [
    ['@docusaurus/plugin-content-docs', {id: 'team', path: 'team', routeBasePath: 'people'}],
    ['@docusaurus/plugin-client-redirects', {redirects: [{from: '/docs/old', to: '/docs/login'}]}],
  ],
};
"""
FILES = {
    "website/docusaurus.config.js": CONFIG,
    "website/static/img/logo.png": "",
    "website/src/pages/pricing.tsx": "",
    "website/team/writers.md": "# Writers",
    "docs/auth.mdx": (
        "---\nslug: /login\n---\nimport Limits from './_limits.mdx';\n\n## Keys {#api-keys}\n\n<Limits />"
    ),
    "docs/_limits.mdx": "## Limits",
    "docs/chart.mdx": "import Chart from '@site/src/Chart';\n\n<Chart />",
    "docs/01-guides/02-install.md": "---\nid: setup\n---\n## Linux",
    "docs/01-guides/index.md": "# Guides",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[x](../auth.mdx#api-keys)", "ok"),
        ("[x](../auth.mdx#keys)", "broken"),
        ("[x](../auth.mdx#limits)", "ok"),
        ("[x](../auth.md)", "broken"),
        ("[x](auth.mdx)", "ok"),
        ("[x](../chart.mdx#legend)", "unchecked"),
        ("[x](./setup#linux)", "ok"),
        ("[x](./install)", "broken"),
        ("[x](../login)", "ok"),
        ("[x](/docs/login)", "ok"),
        ("[x](/acme/docs/guides/)", "ok"),
        ("[x](/docs/auth)", "broken"),
        ("[x](/docs/old)", "unchecked"),
        ("[x](/docs/category/guides)", "unchecked"),
        ("[x](/people/writers)", "ok"),
        ("[x](/people/editors)", "broken"),
        ("[x](/pricing)", "ok"),
        ("[x](/blog/launch)", "unchecked"),
        ("![x](/img/logo.png)", "ok"),
        ("![x](@site/static/img/logo.png)", "ok"),
        ("![x](/img/gone.png)", "broken"),
        ("import Gone from './_gone.mdx';", "broken"),
    ],
)
def test_link(text, expected):
    assert verdict(FILES, "docs/01-guides/start.mdx", text) == expected


def test_a_trailing_slash_moves_the_base_of_a_url():
    files = {**FILES, "website/docusaurus.config.js": CONFIG.replace("{\n", "{trailingSlash: true,\n", 1)}
    assert verdict(files, "docs/01-guides/start.md", "[x](../setup)") == "ok"


def test_a_version_links_within_itself():
    files = {**FILES, "website/versions.json": "[]", "website/versioned_docs/version-1/gone.md": "# Gone"}
    page = "website/versioned_docs/version-1/start.md"
    assert verdict(files, page, "[x](./gone)") == "ok"
    assert verdict(files, page, "[x](./login)") == "broken"
    assert verdict(files, "docs/start.md", "[x](/docs/gone)") == "unchecked"
