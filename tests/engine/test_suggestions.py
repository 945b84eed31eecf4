import json

import pytest
import yaml

from tests.support.fixing import fixed, matches

TERMS = """
[terms]
whitelist = "allowlist"
e-mail = "email"
database = "data store"
Github = "GitHub"
IT = "support"
Postgres = "database server"
db = "SQL server"
master = "primary or main"
cannot = "can't"
rnd = "R&D"
"""
API = "openapi: 3.0.3\ninfo:\n  title: Shop\n  version: '1'\n  description: {}\npaths: {{}}\n"


def with_terms(text, path="page.md"):
    return fixed(text, "forbidden-term", path, TERMS)


def notebook(text):
    cell = {"cell_type": "markdown", "metadata": {}, "source": text.splitlines(keepends=True)}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}, indent=1)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Whitelist the host.", "Allowlist the host."),
        ("A whitelist helps.", "An allowlist helps."),
        ("Send an e-mail.", "Send an email."),
        ("Start a database.", "Start a data store."),
        ("Start the Postgres.", "Start the database server."),
        ("IT helps. SEE THE WHITELIST.", "Support helps. SEE THE ALLOWLIST."),
        ("Ask IT about it.", "Ask support about it."),
        ("# Use github", "# Use GitHub"),
        ("See [the whitelist](a.md).", "See [the allowlist](a.md)."),
    ],
)
def test_capitals_and_articles_follow(before, after):
    assert with_terms(before) == after


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("page.md", "Start a db."),
        ("page.md", "Use a **whitelist** here."),
        ("page.md", "Push to master."),
        ("page.md", "Don't write “whitelist”."),
        ("page.md", "# The whitelist"),
        ("page.md", "See the [whitelist].\n\n[whitelist]: a.md\n"),
        ("page.md", "Edit the white**list**."),
        ("page.rst", "The database\n============\n"),
        ("page.rst", "See `the database`_.\n\n.. _the database: a.html\n"),
        ("page.rst", "+--------------+---+\n| the database | b |\n+--------------+---+\n"),
        ("page.rst", "============ =\nthe database b\nc            d\n============ =\n"),
        ("page.html", "<p>Ask rnd.</p>"),
        ("openapi.yaml", API.format("'You cannot pay.'")),
    ],
)
def test_nothing_is_suggested_that_could_break_grammar_links_or_markup(path, text):
    assert with_terms(text, path) == text


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Sign in in order\nto start it.", "Sign in to\nstart it."),
        ("> Stop in order\n> to rest.", "> Stop to\n> rest."),
        ("- Stop in order\n  to rest.", "- Stop to\n  rest."),
        ("Stop in order  \nto rest.", "Stop in order  \nto rest."),
        ("Stop in order\nto - rest.", "Stop in order\nto - rest."),
    ],
)
def test_a_line_break_inside_the_match_stays(before, after):
    assert fixed(before, "wordy") == after


@pytest.mark.parametrize(
    ("path", "page", "code"),
    [
        ("page.md", "{}", "`true`"),
        ("page.mdx", "{}", "`true`"),
        ("page.rst", "{}", "``true``"),
        ("page.adoc", "{}", "`true`"),
        ("page.html", "<p>{}</p>", "<code>true</code>"),
        (
            "page.dita",
            "<topic id='a'><title>A</title><body><p>{}</p></body></topic>",
            "<codeph>true</codeph>",
        ),
        ("openapi.yaml", API, "`true`"),
    ],
)
def test_a_boolean_gets_the_code_font_of_its_format(path, page, code):
    assert fixed(page.format("Set it to true."), "boolean", path) == page.format(f"Set it to {code}.")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("page.md", "True if the file exists."),
        ("page.md", 'Set it to "true".'),
        ("page.md", "<table><tr><td>Set it to true.</td></tr></table>"),
        ("page.rst", "**Set it to true** first."),
        ("openapi.yaml", API.format("true if it is paid")),
    ],
)
def test_a_boolean_stays_where_code_font_is_unsafe(path, text):
    assert fixed(text, "boolean", path) == text


def test_plain_text_has_no_code_font_to_ask_for():
    assert matches("Set it to true.", "boolean", "page.txt") == []


def test_escapes_in_a_notebook_stay():
    text = 'Pick "café" in order to start.\nThe menu won’t close.\n'
    after = fixed(notebook(text), "wordy", "page.ipynb")
    assert after == notebook(text.replace("in order to", "to"))


def test_a_quoted_yaml_string_stays_valid():
    after = fixed(API.format("'It''s new. The API will not retry.'"), "future-tense", "openapi.yaml")
    assert yaml.safe_load(after)["info"]["description"] == "It's new. The API does not retry."
