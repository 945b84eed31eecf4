from docreview.gaps.log import LOG
from tests.gaps.reviews import line, statuses

TEXTS = [
    "tables lack a header row",
    '"spin up" is jargon',
    "screenshots show real customer names",
    'again "Spin up"',
    "the screenshots show customer names",
    '"spin up" in a heading',
]


def grouped(result):
    return [[gap["text"] for gap in group["gaps"]] for group in result["groups"]]


def test_similar_gaps_are_grouped_with_repeats_first_even_without_a_forge(repo):
    repo.write({LOG: "".join(map(line, TEXTS)) + line("closed", "resolved")})
    result = repo.json("gaps", "triage")
    assert grouped(result) == [TEXTS[1::2], [TEXTS[2], TEXTS[4]], [TEXTS[0]]]
    assert "were not read" in result["warnings"][0]


def test_triage_catches_up_and_then_mechanizes_resolves_and_skips(reviews):
    reviews.clone.write({LOG: line("first") + line("second")})
    for number in (2, 3):
        reviews.open(number)
        reviews.comment(number, TEXTS[1])
    done = reviews.clone.run("gaps", "triage", input="m\nwhat\nr\ns\n")
    assert done.returncode == 0, done.stderr
    assert statuses(reviews.clone) == [("first", "resolved"), ("second", "open"), (TEXTS[1], "mechanized")]


def test_with_no_input_it_lists_the_gaps_as_plain_text(repo):
    repo.write({LOG: line("first") + line("second \x1b[2J")})
    shown = repo.run("gaps", "triage", "--no-catch-up").stdout
    assert "first" in shown and "second" in shown and "\x1b" not in shown


def test_a_group_shares_its_example(repo):
    repo.write({LOG: line(TEXTS[3])})
    repo.run("gaps", "add", "--dimension", "clarity", TEXTS[1], "--example", "Then spin up a node.")
    repo.run("gaps", "triage", "--no-catch-up", input="m\n")
    assert [gap["rules"] for gap in repo.json("gaps", "list")["gaps"]] == [["avoid-spin-up"]] * 2
