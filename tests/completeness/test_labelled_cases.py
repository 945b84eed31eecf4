from pathlib import Path

from tools.score_tickets import read_cases, score


def test_the_labelled_cases_meet_the_targets():
    cases = [case for path in (Path(__file__).parent / "cases").glob("*.jsonl") for case in read_cases(path)]
    shares = {measure: hits / total for measure, (hits, total) in score(cases).items()}
    assert shares["wrongly covered"] == 0
    assert shares["requirements extracted"] >= 0.95
    assert shares["decoys extracted"] <= 0.15
    assert shares["covered ones confirmed"] >= 0.3
    assert shares["uncovered ones called missing"] >= 0.5
    assert shares["wrongly missing"] <= 0.04
    assert shares["right file cited"] >= 0.9
