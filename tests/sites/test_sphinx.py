import pytest

from tests.support.sites import verdict

CONF = "project = 'Acme'\nextensions = [\n    'myst_parser',  # 'sphinx.ext.intersphinx',\n]\n"
FILES = {
    "docs/conf.py": CONF,
    "docs/auth.rst": ".. _API Keys:\n\nKeys\n====\n\n.. include:: ../NEWS.rst\n",
    "docs/guide/setup.md": "(setup)=\n# Set up\n\n## On Linux",
    "docs/img/flow.svg": "",
    "NEWS.rst": ".. _news:\n\nNews\n====\n",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (":doc:`setup`", "ok"),
        (":doc:`Auth </auth>`", "ok"),
        (":doc:`auth`", "broken"),
        (":doc:`python:tutorial`", "unchecked"),
        (":ref:`api keys`", "ok"),
        (":ref:`setup` :ref:`news` :ref:`genindex`", "ok"),
        (":ref:`Keys`", "broken"),
        (".. image:: /img/flow.*", "ok"),
        (".. figure:: flow.svg", "broken"),
        (".. include:: ../../NEWS.rst", "ok"),
        (".. include:: <isonum.txt>", "ok"),
        (".. literalinclude:: gone.py", "broken"),
        (".. toctree::\n   :glob:\n\n   self\n   Set up <setup>\n   more/*", "ok"),
        (".. toctree::\n\n   gone", "broken"),
        ("`Keys <../auth.html#keys>`_", "ok"),
    ],
)
def test_restructured_text(text, expected):
    assert verdict(FILES, "docs/guide/start.rst", text + "\n") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[x](setup.md#on-linux) [y](../auth.rst) [z](/auth)", "ok"),
        ("[x](setup.md#on-mac)", "broken"),
        ("[x](#news) [y](news) {ref}`news`", "ok"),
        ("[x](#gone)", "broken"),
        ("{doc}`gone`", "broken"),
        ("```{include} gone.md\n```", "broken"),
    ],
)
def test_myst(text, expected):
    assert verdict(FILES, "docs/guide/start.md", text) == expected


@pytest.mark.parametrize(
    ("extension", "text", "expected"),
    [
        ("sphinx.ext.intersphinx", ":ref:`gone`", "unchecked"),
        ("sphinx.ext.intersphinx", ":doc:`gone`", "broken"),
        ("sphinx.ext.autodoc", ":ref:`gone`", "unchecked"),
        ("sphinx.ext.autosummary", ":doc:`gone`", "unchecked"),
        ("sphinx.ext.autosectionlabel", ":ref:`Keys` :ref:`guide/setup:On Linux`", "ok"),
    ],
)
def test_extensions(extension, text, expected):
    files = {**FILES, "docs/conf.py": f"{CONF}extensions.append('{extension}')\n"}
    assert verdict(files, "docs/start.rst", text) == expected


def test_without_a_conf_only_relative_targets_are_certain():
    assert verdict({}, "docs/start.rst", ":doc:`gone`") == "broken"
    assert verdict({}, "docs/start.rst", ":doc:`/gone` :ref:`gone`") == "unchecked"
