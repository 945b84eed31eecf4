from tests.gaps.reviews import CORRECTED, OFFENDING, suggestion


def test_a_comment_becomes_a_gap_then_a_rule_that_catches_the_next_one(hosted):
    hosted.open_pull(1, {"docs/one.md": f"# One\n\n{OFFENDING}\n"})
    hosted.github.add_inline(1, "docs/one.md", 3, suggestion(CORRECTED))
    hosted.git("checkout", "--quiet", "main")
    assert "spin up" in hosted.run("run", "PR-1").stdout
    assert hosted.git("status", "--porcelain") == ""
    hosted.run("run", "PR-1", "--log-gaps")
    (gap,) = hosted.json("gaps", "list")["gaps"]
    assert (gap["ref"], gap["status"]) == ("PR-1", "open")
    hosted.publish()

    hosted.open_pull(2, {"docs/two.md": "# Two\n\nYou spin up a node.\n"})
    (asked,) = hosted.json("preflight", "PR-2")["gaps"]
    assert (asked["id"], asked["required"]) == (gap["id"], True)
    assert hosted.hits("run", "PR-2") == []

    hosted.git("checkout", "--quiet", "main")
    rule = hosted.json("gaps", "mechanize", gap["id"])
    assert hosted.run("rules", "test", rule["rule"]).returncode == 0
    hosted.publish()

    hosted.open_pull(3, {"docs/three.md": "# Three\n\nSpin up a cluster.\n"})
    assert hosted.json("preflight", "PR-3")["gaps"] == []
    assert hosted.hits("run", "PR-3") == [(rule["rule"], "docs/three.md", 3, 1)]

    hosted.write({rule["path"]: None})
    failed = hosted.run("rules", "test")
    assert failed.returncode == 1
    assert gap["id"] in failed.stdout + failed.stderr
