import pickle

import pytest

from docreview.config.load import load_config
from docreview.core.errors import DocreviewError
from docreview.core.trees import MemoryTree
from docreview.engine.scanner import Scanner
from docreview.markup.site import Site
from docreview.project.rules import load_rules
from tests.support.scanning import scan_text
from tests.support.vale import INI, WILL, matches_of, project

VERY = "extends: existence\nmessage: Cut it.\nlevel: suggestion\ntokens: [very]\n"
TEXT = "It is very good, at will."


def rules_of(files, select=()):
    return load_rules(load_config(MemoryTree(files)), select)


def levels(ini, path="page.md", select=("Ours",), config=""):
    files = {**project(f"StylesPath = styles\n{ini}", Will=WILL, Very=VERY), "docreview.toml": config}
    return {f.rule.removeprefix("Ours."): f.severity for f in scan_text(TEXT, select, path, files).findings}


BOTH = {"Very": "info", "Will": "warning"}
ALL = "[*]\nBasedOnStyles = Ours\n"


@pytest.mark.parametrize(
    ("ini", "path", "expected"),
    [
        ("[*.{md,rst}]\nBasedOnStyles = Ours", "a/b/page.md", BOTH),
        ("[*.md]\nBasedOnStyles = Ours", "PAGE.MD", BOTH),
        ("[*.md]\nBasedOnStyles = Ours", "page.rst", {}),
        ("[docs/*.md]\nBasedOnStyles = Ours", "docs/a/b.md", BOTH),
        ("[**/api/*.md]\nBasedOnStyles = Ours", "docs/api/b.md", BOTH),
        ("[**/api/*.md]\nBasedOnStyles = Ours", "docs/api/a/b.md", {}),
        ("[!*.md]\nBasedOnStyles = Ours", "page.md", {}),
        (f"[old/*]\nBasedOnStyles =\n{ALL}", "old/page.md", {}),
        (f"{ALL}[old/*]\nOurs.Will = NO", "old/page.md", {"Very": "info"}),
        (f"{ALL}[old/*]\nOurs.Will = NO", "page.md", BOTH),
        (f"{ALL}Ours.Will = NO\n[*.md]\nOurs.Will = YES", "page.md", BOTH),
        ("; Only one.\n[*]\nOurs.Will = error # for now", "page.md", {"Will": "error"}),
        (f"MinAlertLevel = warning\n{ALL}", "page.md", {"Will": "warning"}),
        (f"MinAlertLevel = error\n{ALL}Ours.Very = error", "page.md", {"Very": "error"}),
        ("[*]\nBasedOnStyles = Vale, \\\n  Ours", "page.md", BOTH),
    ],
)
def test_sections_and_levels(ini, path, expected):
    assert levels(ini, path) == expected


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ('[rules]\n"Ours.Will" = "error"\nOurs.Very = "off"', {"Will": "error"}),
        ('[rules]\nOurs = "off"\n"Ours.Very" = "on"', {"Very": "info"}),
        ('[[overrides]]\npaths = ["page.md"]\nrules = { Ours = "off" }', {}),
    ],
)
def test_our_settings_overrule_the_ini(config, expected):
    assert levels(ALL, config=config) == expected


def test_a_rule_that_the_ini_switches_off_runs_when_it_is_named():
    assert levels(f"{ALL}Ours.Will = NO", select=["Ours.Will"]) == {"Will": "warning"}


def test_dimensions():
    long = "extends: occurrence\nmessage: Too long.\ntoken: a\nmax: 1"
    files = project(Will=WILL, Length=long, Weasel=VERY, Other=VERY)
    files["docreview.toml"] = '[vale.dimensions]\n"Ours.Other" = "accuracy"'
    found = {name: rule.definition.dimension for name, rule in rules_of(files).catalog.items() if "." in name}
    assert found == {
        "Ours.Length": "readability",
        "Ours.Other": "accuracy",
        "Ours.Weasel": "clarity",
        "Ours.Will": "style",
    }


def test_vocabularies():
    files = project("StylesPath = styles\nVocab = Team\n[*]\nBasedOnStyles = Vale, Ours", Will=WILL)
    files["styles/config/vocabularies/Team/accept.txt"] = "# Names\nGitHub\n[Pp]ython\n\n(?i)will\n"
    files["styles/config/vocabularies/Team/reject.txt"] = "whitelists?\n"
    text = "Will uses Github, GitHub, python, PYTHON and the the whitelist."
    assert [
        (f.rule, f.match, f.suggestion) for f in scan_text(text, ["Vale", "Ours"], files=files).findings
    ] == [
        ("Vale.Terms", "Github", "GitHub"),
        ("Vale.Terms", "PYTHON", None),
        ("Vale.Repetition", "the the", None),
        ("Vale.Avoid", "whitelist", None),
    ]


def test_ignore_patterns_and_skipped_scopes():
    ini = f"SkippedScopes = blockquote\nIgnoredScopes = code, em\n{INI}"
    ini += "[*.md]\nBlockIgnores = (?s)(BEGIN.*?END)\nTokenIgnores = (@\\w{1\\,9}), (%.+?%)\n"
    text = "BEGIN will\n\nwill END\n\n@will %a **will** b% Will\n\n> will\n\nAt *will*"
    assert matches_of(WILL, text, ini=ini) == ["Will"]


def test_a_synced_package_brings_its_settings():
    files = {**project(Will=WILL), "styles/.vale-config/0-Site.ini": "[*.md]\nTokenIgnores = (@\\w+)"}
    assert [f.match for f in scan_text("@will Will", ["Ours"], files=files).findings] == ["Will"]


def test_an_ini_in_the_docs_folder_holds_for_that_folder():
    files = {f"docs/{path}": text for path, text in project(Will=WILL).items()}
    assert len(scan_text(TEXT, ["Ours"], "docs/page.md", files).findings) == 1
    assert scan_text(TEXT, ["Ours"], "README.md", files).findings == []


def test_the_settings_can_name_the_ini_or_switch_it_off():
    files = {
        "ci/v.ini": INI,
        "ci/styles/Ours/Will.yml": WILL,
        "docreview.toml": "[vale]\nconfig = 'ci/v.ini'",
    }
    assert len(scan_text(TEXT, ["Ours"], files=files).findings) == 1
    assert (
        "Ours.Will" not in rules_of({**project(Will=WILL), "docreview.toml": "vale.enabled = false"}).catalog
    )


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("extends: spelling\nmessage: x", "docreview has no dictionary"),
        ("extends: script\nmessage: x\nscript: y", "docreview runs no Tengo scripts"),
        ("extends: existance\nmessage: x", "Bad.yml:1: unknown extension point `existance`; did you mean"),
        ("extends: existence\nmessage: x\ntokens:\n- a\n- '(b'", "Bad.yml:5: the pattern"),
        ("extends: existence\nmessage: x\ntokens:\n- '(\\w+\\s?)+!'", "could run away"),
        ("extends: existence\nmessage: x\ntoknes: [a]", "Bad.yml:3: unknown key `toknes`"),
        ("extends: existence\nmessage: x\nlevel: loud", "Bad.yml:3: `level` can't be `loud`"),
        ("extends: existence\nmessage: 'x\n", "not valid YAML"),
        ("extends: metric\nmessage: x\nformula: open('f')\ncondition: '> 1'", "Bad.yml:3: the formula"),
        ("", "Bad.yml:1: a rule needs"),
    ],
)
def test_a_rule_that_cannot_run_is_listed_and_the_rest_run(rule, cause):
    rules = rules_of(project(Will=WILL, Bad=rule))
    (skip,) = rules.not_run
    assert (skip.rule, skip.kind) == ("Ours.Bad", "undecided")
    assert skip.reason.startswith("Ours.Bad was not run: ") and cause in skip.reason
    assert "Ours.Will" in rules.catalog


@pytest.mark.parametrize(
    ("styles_path", "cause"),
    [("styles", "run `vale sync`"), ("../styles", "outside the project"), ("/etc", "outside the project")],
)
def test_an_absent_style_is_listed(styles_path, cause):
    files = {
        ".vale.ini": f"StylesPath = {styles_path}\n{ALL}",
        "docreview.toml": "[rules]\nOurs.Will = 'error'",
    }
    (skip,) = rules_of(files, ["Ours.Will"]).not_run
    assert skip.rule == "Ours" and cause in skip.reason


def test_a_rule_that_is_off_is_not_missed():
    ini = "[*]\nBasedOnStyles = Vale\n"
    assert [skip.rule for skip in rules_of({".vale.ini": ini}).not_run] == ["Vale.Spelling"]
    assert rules_of({".vale.ini": ini}, ["hype"]).not_run == []
    assert rules_of({".vale.ini": ini, "docreview.toml": "[rules]\nVale.Spelling = 'off'"}).not_run == []
    assert rules_of({".vale.ini": f"{ini}Vale.Spelling = NO"}).not_run == []
    assert len(rules_of({".vale.ini": f"{ini}Vale.Spelling = NO"}, ["Vale.Spelling"]).not_run) == 1


@pytest.mark.parametrize(
    "ini",
    ["\nMinAlertLevel = loud", "\nBasedOnStyles = A", "[*]\nVocab = A", "[*]\nTokenIgnores = (a", "\nwords"],
)
def test_a_fault_in_the_ini_has_its_line(ini):
    with pytest.raises(DocreviewError, match=r"^\.vale\.ini:2: "):
        rules_of({".vale.ini": ini})


def test_a_pattern_that_runs_too_long_fails_on_that_page_alone():
    files = project(Will=WILL, Slow="extends: existence\nmessage: x\nraw: ['(?:aa|\\wa|a\\w)+\\b[!?]']")
    result = scan_text(f"{'a' * 99}! At will.", ["Ours"], files=files)
    assert [f.rule for f in result.findings if f.col == 1 or f.rule == "Ours.Will"] == ["Ours.Will"]
    assert [(s.rule, s.kind, "ran for over" in s.reason) for s in result.skipped] == [
        ("Ours.Slow", "failed", True)
    ]


def test_a_huge_paragraph_is_listed_and_the_rest_is_checked():
    result = scan_text(f"{'will ' * 5000}\n\nAt will.", ["Ours"], files=project(Will=WILL))
    assert ([f.line for f in result.findings], [s.line for s in result.skipped]) == ([3], [1])


def test_the_digest_follows_the_meaning_of_the_files():
    digest = rules_of(project(Will=WILL)).digest()
    assert rules_of(project(f"# Ours\n{INI}", Will=f"# Why\n{WILL}".replace("\n", "\r\n"))).digest() == digest
    for files in (
        project(Will=WILL.replace("will", "shall")),
        project(Will=f"{WILL}scope: heading"),
        project(f"{INI}[old/*]\nOurs.Will = NO", Will=WILL),
    ):
        assert rules_of(files).digest() != digest


def test_a_scanner_survives_the_trip_to_a_worker():
    metric = "extends: metric\nmessage: x\nformula: words\ncondition: '> 1'"
    rules = rules_of(project(Will=WILL, Words=metric), ["Ours"])
    scanner = Scanner(rules, Site(MemoryTree({"a.md": TEXT}), rules.config.settings))
    before = scanner.scan("a.md")
    assert len(before.findings) == 2
    assert pickle.loads(pickle.dumps(scanner)).scan("a.md") == before
