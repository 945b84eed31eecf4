from docreview.gaps.log import LOG
from tests.gaps.reviews import CORRECTED, line
from tests.support.browser import dump_dom

MARKUP = "<script>document.title = 'ran'</script><img src=x> a | b"


def test_the_figures(reviews):
    reviews.clone.write({LOG: line("by hand", "resolved", "2020-01-07", "PR-90")})
    reviews.review(1, "The job will spin up a server.", date="2020-01-06")
    reviews.review(2, date="2020-01-20")
    hidden = "<!-- docreview-disable future-tense -->\n\nIt will stop."
    reviews.review(3, f"{CORRECTED}\n\n{hidden}", "LGTM", date="2020-01-21")
    report = reviews.clone.json("gaps", "report")
    assert [tuple(period.values()) for period in report["periods"]] == [
        ("2020-01-06", 2, 2, 1.0),
        ("2020-01-13", 0, 0, None),
        ("2020-01-20", 2, 1, 0.5),
    ]
    assert report["dimensions"]["style"] == {"open": 1, "mechanized": 0, "resolved": 1}
    assert report["ages"]["Older"] == 1
    assert [(r["rule"], r["catches"], r["dismissals"]) for r in report["rules"]] == [("future-tense", 2, 1)]


def test_an_empty_log_has_a_report(folder):
    for format in ("markdown", "html"):
        assert "no reviewed pull request yet" in folder.run("gaps", "report", "--format", format).stdout


def test_text_stays_text_in_markdown(repo):
    repo.write({LOG: line(MARKUP)})
    assert r"\<img src=x\> a \| b |" in repo.run("gaps", "report").stdout


def test_the_page_shows_its_charts_in_a_browser_and_text_stays_text(repo):
    repo.write({LOG: line(MARKUP) + line("later", date="2021-03-01", ref="PR-2")})
    repo.run("gaps", "report", "--output", "report.html")
    page = dump_dom(repo.root / "report.html")
    assert "<title>Gap report" in page and "&lt;script&gt;" in page
    assert "2021-03: 1 missed in 1 pull request" in page
    assert "<script" not in page and "<img" not in page and "http" not in page.replace("http-equiv", "")


def test_an_answer_that_dismisses_a_finding_is_counted(reviews):
    reviews.open(1, "It will stop.")
    (finding,) = reviews.clone.json("run", "PR-1")["findings"]
    done = reviews.clone.run(
        "answer", "PR-1", "--item", finding["id"], "--dismiss", "It is about a later release."
    )
    assert done.returncode == 0, done.stderr
    reviews.clone.run("post-review", "PR-1")
    (rule,) = reviews.clone.json("gaps", "report")["rules"]
    assert (rule["rule"], rule["catches"], rule["dismissals"]) == ("future-tense", 1, 1)
