import pytest

from tests.support.sites import verdict

FILES = {
    "hugo.toml": 'baseURL = "https://example.com/"\n[permalinks]\nblog = "/blog/:year/:slug/"\n',
    "static/img/logo.png": "",
    "static/_redirects": "/docs/latest/* /docs/:splat\n",
    "layouts/shortcodes/options.html": '{{ range site.Data.options }}<h2 id="{{ .name }}"></h2>{{ end }}',
    "content/docs/_index.md": "",
    "content/docs/Auth Keys.md": "## Use\n\n## Use\n\n{{% alert %}}Mind.{{% /alert %}}",
    "content/docs/install.md": "---\nslug: setup\naliases:\n  - /docs/old/\n---\n## Linux",
    "content/docs/cli.md": "{{< options >}}",
    "content/docs/tour/index.md": '+++\nurl = "/tour/"\n+++\n',
    "content/docs/tour/map.png": "",
    "content/docs/tour/images/road.png": "",
    "content/blog/launch.md": "",
}


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("../auth-keys/#use-1", "ok"),
        ("../auth-keys/#use-2", "broken"),
        ("auth-keys/", "broken"),
        ("../setup/#linux", "ok"),
        ("../install/", "broken"),
        ("install.md", "broken"),
        ("../", "ok"),
        ("/tour/", "ok"),
        ("/tour/map.png", "ok"),
        ("/tour/images/road.png", "ok"),
        ("/docs/tour/", "broken"),
        ("/docs/old/", "unchecked"),
        ("/docs/latest/setup/", "unchecked"),
        ("/docs/cli/#verbose", "unchecked"),
        ("/blog/2024/launch/", "unchecked"),
        ("/tags/go/", "unchecked"),
        ("/img/logo.png", "ok"),
        ("/img/gone.png", "broken"),
        ('{{< relref "install.md#linux" >}}', "ok"),
        ('{{< relref "/docs/install#mac" >}}', "broken"),
        ('{{< ref "launch" >}}', "ok"),
        ('{{< ref "docs/gone.md" >}}', "broken"),
    ],
)
def test_link(target, expected):
    assert verdict(FILES, "content/docs/start.md", f"See [this]({target}).") == expected


def test_a_render_hook_resolves_links_to_files():
    files = {**FILES, "layouts/_markup/render-link.html": "{{ .Page.GetPage .Destination }}"}
    assert verdict(files, "content/docs/start.md", "[x](install.md#linux)") == "ok"
    assert verdict(files, "content/docs/start.md", "[x](gone.md)") == "broken"


def test_a_content_adapter_casts_doubt_only_on_its_own_urls():
    files = {**FILES, "content/docs/_content.gotmpl": '{{ $.AddPage (dict "path" (printf "api/%s" .)) }}'}
    assert verdict(files, "content/docs/start.md", "[x](/docs/api/users/)") == "unchecked"
    assert verdict(files, "content/docs/start.md", "[x](/docs/users/)") == "broken"


def test_an_ignored_file_is_read_on_github():
    files = {**FILES, "hugo.toml": "ignoreFiles = ['README\\.md$']\n"}
    assert verdict(files, "content/docs/README.md", "[x](install.md)") == "ok"


def test_each_language_has_its_own_folder():
    config = "baseURL: /\nlanguages:\n  en:\n    contentDir: content/en\n  fr:\n    contentDir: content/fr\n"
    files = {
        "config/_default/hugo.yaml": config,
        "content/fr/docs/aide.md": "",
        "content/en/docs/help.md": "",
    }
    assert verdict(files, "content/en/docs/start.md", "[x](/fr/docs/aide/) [y](../help/)") == "ok"
    assert verdict(files, "content/en/docs/start.md", "[x](../aide/)") == "broken"


@pytest.mark.parametrize(("target", "expected"), [("/docs/roles.md", "unchecked"), ("#gone", "broken")])
def test_a_site_can_mount_a_folder_beside_it(target, expected):
    files = {
        "site/hugo.toml": '[module]\n[[module.mounts]]\nsource = "../plans"\ntarget = "content/plans"\n',
        "site/content/docs/roles.md": "",
    }
    assert verdict(files, "plans/one.md", f"[Roles]({target})") == expected
