from pathlib import Path


def test_init_overwrites_nothing_and_its_examples_are_valid(repo):
    assert {"docreview.toml", "gaplog/gaps.log"} <= set(repo.json("init")["created"])
    lines = repo.read("docreview.toml").splitlines()
    examples = "\n".join(line[2:] if " = " in line or "[[" in line else line for line in lines)
    repo.write({"docreview.toml": examples, "docs/a.md": "Edit the whitelist.\n"})
    assert repo.json("init")["created"] == []
    assert repo.hits("scan") == [("forbidden-term", "docs/a.md", 1, 10)]


def test_a_new_rule_works_and_a_wrong_example_fails(folder):
    folder.write({"a.md": "Send an e-mail.\n"}).run("rules", "new", "our-words")
    assert folder.hits("scan") == [("our-words", "a.md", 1, 9)]
    assert folder.json("rules", "show", "our-words")["origin"] == "team"
    assert folder.run("rules", "test", "our-words").returncode == 0
    path = "docreview-rules/our-words.toml"
    folder.write({path: folder.read(path).replace('"Send an e-mail."', '"Send a letter."')})
    done = folder.run("rules", "test", "our-words")
    assert done.returncode == 1 and "“Send a letter.” must match" in done.stdout


def test_the_rule_reference_is_current(folder):
    reference = Path(__file__).parents[2] / "docs/rules.md"
    assert folder.run("rules", "list", "--format", "markdown").stdout == reference.read_text(encoding="utf-8")


def test_the_demo_shows_the_whole_loop(folder):
    demo = folder.json("demo", env={"TMPDIR": str(folder.root)})
    draft, gaps = demo["transcript"].split("On PR-1")
    assert "error broken-link" in draft and "missing" in draft and "Refused" in draft
    assert "Verdict: complete" in draft
    assert "| open" in gaps and "[ ] G-" in gaps
    assert "docs/print.md:3:1" in gaps.partition("On PR-3")[2]
    assert folder.run("run", cwd=demo["folder"]).returncode == 0
