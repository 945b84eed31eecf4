import pytest

from tests.support.sites import verdict

FILES = {
    "docs/antora.yml": "name: acme\nversion: ~\n",
    "docs/modules/ROOT/pages/index.adoc": "= Home\n",
    "docs/modules/ROOT/images/logo.png": "",
    "docs/modules/api/pages/auth.adoc": (
        "= Auth\n:page-aliases: login.adoc\n\n== API keys\n\n[#scopes]\n== Rights\n\n"
        "include::partial$limits.adoc[]\n"
    ),
    "docs/modules/api/pages/v2/users.adoc": "= Users\n",
    "docs/modules/api/partials/limits.adoc": "[[limits]]\n== Rate limits\n",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("xref:auth.adoc[]", "ok"),
        ("xref:users.adoc[]", "broken"),
        ("xref:./users.adoc[]", "ok"),
        ("xref:ROOT:index.adoc[] xref:acme::index.adoc[]", "ok"),
        ("xref:index.adoc[]", "broken"),
        ("xref:login.adoc#scopes[]", "ok"),
        ("xref:auth.adoc#_api_keys[] xref:auth.adoc#limits[]", "ok"),
        ("xref:auth.adoc#api-keys[]", "unchecked"),
        ("xref:auth.adoc#gone[]", "broken"),
        ("xref:other::index.adoc[]", "unchecked"),
        ("xref:1.0@auth.adoc[]", "unchecked"),
        ("<<Next steps>> <<_next_steps,next>>", "ok"),
        ("<<gone>>", "broken"),
        ("image::ROOT:logo.png[Logo]", "ok"),
        ("image::logo.png[Logo]", "broken"),
        ("include::{partialsdir}/limits.adoc[]", "ok"),
        ("include::example$gone.py[]", "broken"),
        ("xref:{elsewhere}.adoc[]", "unchecked"),
    ],
)
def test_link(text, expected):
    assert (
        verdict(FILES, "docs/modules/api/pages/v2/start.adoc", f"= Start\n\n{text}\n\n== Next steps\n")
        == expected
    )


def test_a_partial_links_from_the_page_that_includes_it():
    partial = "docs/modules/api/partials/limits.adoc"
    assert verdict(FILES, partial, "See <<scopes>>.") == "ok"
    assert verdict(FILES, partial, "See <<gone>>.") == "broken"
    assert verdict(FILES, partial.replace("limits", "unused"), "See <<gone>>.") == "unchecked"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("See <<install>> and xref:other.adoc#install[].", "ok"),
        ("See <<gone>>.", "broken"),
        (":imagesdir: img\n\nimage::logo.png[Logo]", "ok"),
        ("image::logo.png[Logo]", "unchecked"),
        ("image::gone.png[Logo]", "broken"),
    ],
)
def test_asciidoc_outside_antora(text, expected):
    files = {
        "book.adoc": "= Book\n\ninclude::chapter.adoc[]\n\ninclude::other.adoc[]\n",
        "other.adoc": "[#install]\n== Install\n",
        "img/logo.png": "",
    }
    assert verdict(files, "chapter.adoc", text) == expected
