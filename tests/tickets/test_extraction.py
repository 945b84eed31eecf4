import pytest

from docreview.tickets.extraction.requirements import extract


@pytest.mark.parametrize(
    ("title", "body", "requirements"),
    [
        (
            "Keys",
            "It broke today. Say that keys expire, and add an example.",
            ["Say that keys expire", "add an example."],
        ),
        ("Keys", "Explain how to create and delete the key.", ["Explain how to create and delete the key."]),
        ("Keys", "Keys expire daily. Please document this.", ["Keys expire daily. Please document this."]),
        ("Keys", "Say that users need not change it later.", ["Say that users need not change it later."]),
        (
            "Keys",
            "Remove these options:\n- `--a`\n- `--b`",
            ["Remove these options: `--a`", "Remove these options: `--b`"],
        ),
        ("Keys", "- [x] Add a page\n- [ ] ~~Add a video~~\n- [ ] Ask Sam to review", ["Add a page"]),
        ("Keys", "• Add a page\n• Add a link", ["Add a page", "Add a link"]),
        ("Keys", "Add a page.\n\nHere are two alternatives:\n\n- A video\n- A talk", ["Add a page."]),
        ("Keys", "## Out of scope\n### API\n- Add a page\n## Tasks\n- Add a link", ["Add a link"]),
        ("Keys", "Given a key\nWhen I open the page\nThen I see its scopes", ["I see its scopes"]),
        (
            "Keys",
            "h2. AC\n# Scopes are listed\n# {{ttl}} is explained",
            ["Scopes are listed", "{{ttl}} is explained"],
        ),
        ("Keys", "In the README:\n- Mention `ttl`", ["In the README: Mention `ttl`"]),
        ("Keys", "Out of scope:\n- Videos\n\nAlso add a link.", ["Also add a link."]),
        ("[Docs] Keys are confusing", "I was lost.", ["Keys are confusing"]),
        ("DOCS-7: Add a page on keys", "Mention `ttl`.", ["Add a page on keys", "Mention `ttl`."]),
        (
            "Document `ttl`",
            "Please document `ttl` in the reference.",
            ["Please document `ttl` in the reference."],
        ),
        ("", "The keys page is confusing.", ["The keys page is confusing."]),
    ],
)
def test_requirements_come_in_the_tickets_own_words(title, body, requirements):
    assert extract(title, body)[0] == requirements


def test_what_is_left_out_has_its_reason():
    body = (
        "<!-- Fill this in -->\nIt broke today. Add a page. No need to touch the FAQ.\n\n```\nError\n```\n"
        "### Code of Conduct\n- [x] I agree"
    )
    assert [(part.text, part.reason) for part in extract("", body)[1]] == [
        ("Fill this in", "form boilerplate"),
        ("It broke today.", "background"),
        ("No need to touch the FAQ.", "out of scope"),
        ("Error", "code or output"),
        ("I agree", "form boilerplate"),
    ]
