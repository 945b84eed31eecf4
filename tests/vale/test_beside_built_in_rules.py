import subprocess
import sys

import pytest

from tests.support.scanning import scan_text
from tests.support.vale import INI, WILL, project

TOKEN = "The token will expire."


def lines_of(text, path="page.md"):
    return [finding.line for finding in scan_text(text, ["Ours"], path, project(Will=WILL)).findings]


@pytest.mark.parametrize(
    ("path", "comment"),
    [
        ("a.md", "<!-- %s -->"),
        ("a.mdx", "{/* %s */}"),
        ("a.html", "<p></p><!-- %s -->"),
        ("a.rst", ".. %s"),
        ("a.adoc", "pass:[<!-- %s -->]"),
        ("a.adoc", "// %s"),
    ],
)
@pytest.mark.parametrize(
    ("off", "on"),
    [
        ("vale off", "vale on"),
        ("vale Ours.Will = NO", "vale Ours.Will = YES"),
        ("vale Ours = NO", "vale Ours = YES"),
        ("vale styles = Other", "vale styles = Other, Ours"),
        ('vale Ours.Will["will"] = NO', 'vale Ours.Will["will"] = YES'),
    ],
)
def test_comments_switch_rules_off_and_on(path, comment, off, on):
    assert lines_of("\n\n".join([TOKEN, comment % off, TOKEN, comment % on, TOKEN]), path) == [1, 9]


def test_a_comment_about_something_else_hides_nothing():
    text = (
        f'<!-- vale Ours.Other = NO -->\n<!-- vale Ours.Will["Will"] = NO -->\n\n`<!-- vale off -->` {TOKEN}'
    )
    assert lines_of(text) == [4]


@pytest.mark.parametrize("name", ["Ours.Will", "Ours", "style"])
def test_our_own_comments_take_vale_names(name):
    result = scan_text(f"<!-- docreview-disable-next-line {name} -->\n{TOKEN}", files=project(Will=WILL))
    assert (result.findings, result.skipped) == ([], [])


def test_vale_off_silences_built_in_advice_but_no_error():
    text = "<!-- vale off -->\n\nSimply wait. TODO: finish."
    assert [f.rule for f in scan_text(text, files=project(Will=WILL)).findings] == ["placeholder"]
    assert [f.rule for f in scan_text(text).findings] == ["filler", "placeholder"]


def test_one_fault_is_one_finding_under_the_teams_name_with_the_safe_fix():
    (finding,) = scan_text(TOKEN, files=project(Will=f"{WILL}level: suggestion")).findings
    assert (finding.rule, finding.severity) == ("Ours.Will", "info")
    assert (finding.match, finding.suggestion) == ("will expire", "expires")


def test_a_merged_finding_stays_an_error():
    files = project(Words="extends: existence\nmessage: Not this.\ntokens: [TODO]")
    assert [(f.rule, f.severity) for f in scan_text("TODO: finish.", files=files).findings] == [
        ("Ours.Words", "error")
    ]


def test_two_faults_in_one_place_stay_two_findings():
    files = project(Words="extends: existence\nmessage: Say ends.\ntokens: [expire]")
    assert [f.rule for f in scan_text(TOKEN, files=files).findings] == ["future-tense", "Ours.Words"]


def test_scan_reads_a_synced_style_that_git_ignores(repo):
    repo.commit({".gitignore": "styles/\n", "page.md": TOKEN, **project(Will=WILL)})
    assert repo.hits("scan") == [("Ours.Will", "page.md", 1, 11)]
    assert repo.json("rules", "show", "Ours.Will")["origin"] == "vale"


def test_a_vocabulary_is_no_page(folder):
    folder.write({**project(Will=WILL), "styles/config/vocabularies/A/reject.txt": "will\nTODO\n"})
    assert folder.hits("scan") == []


def test_a_pull_request_is_judged_by_the_styles_of_its_base(hosted):
    hosted.publish(project(Will=WILL))
    page = f"{TOKEN}\n\n<!-- vale off -->\n\nAt will.\n"
    hosted.open_pull(7, {"page.md": page, "styles/Ours/Will.yml": None, ".vale.ini": f"{INI}Ours.Will = NO"})
    gate = hosted.json("run", "PR-7")
    assert [(f["rule"], f["line"]) for f in gate["findings"]] == [("Ours.Will", 1)]
    assert [(note["path"], note["kind"]) for note in gate["rule_changes"]] == [
        (".vale.ini", "rules"),
        ("page.md", "suppression"),
        ("styles/Ours/Will.yml", "rules"),
    ]


def test_a_pull_request_lists_a_style_that_its_base_lacks(hosted):
    hosted.publish({".gitignore": "styles/\n", **project(Will=WILL)})
    hosted.open_pull(7, {"page.md": TOKEN})
    gate = hosted.json("run", "PR-7")
    assert [finding["rule"] for finding in gate["findings"]] == ["future-tense"]
    assert "Ours was not run" in gate["dimensions"]["style"]["reason"]


def test_a_project_without_vale_loads_none_of_it(folder):
    folder.write({"page.md": TOKEN})
    command = [sys.executable, "-X", "importtime", "-m", "docreview", "scan", "page.md"]
    loaded = subprocess.run(command, cwd=folder.root, capture_output=True, text=True).stderr.split()
    assert "docreview.engine.scanner" in loaded
    assert not {"docreview.vale", "docreview.engine.regexes.runaway", "yaml", "regex"} & set(loaded)
