import subprocess

OLD = "# Guide\n\nSimply run it.\n"
NEW = OLD + "\nThe token will expire.\n"
HIT = ("future-tense", "a.md", 5, 11)


def test_only_what_the_index_adds_is_reported(repo):
    repo.commit({"a.md": OLD})
    repo.write({"a.md": NEW}).git("add", "a.md")
    repo.write({"a.md": "# Guide\n\nTODO\n", "draft.md": NEW})
    assert repo.hits("scan", "--staged") == [HIT]
    assert "The token will expire." in repo.run("scan", "--staged").stdout
    assert repo.hits("scan", "--staged", "README.md") == []


def test_it_works_before_the_first_commit(folder):
    folder.git("init", "--quiet")
    folder.write({"a.md": NEW}).git("add", "a.md")
    assert folder.hits("scan", "--staged") == [("filler", "a.md", 3, 1), HIT]


def test_a_rename_adds_nothing_but_the_links_that_it_breaks(repo):
    repo.commit({"a.md": NEW, "b.md": "# Index\n\nRead [the guide](a.md).\n"})
    repo.git("mv", "a.md", "c.md")
    assert repo.hits("scan", "--staged") == [("broken-link", "b.md", 3, 18)]


def test_a_merge_adds_only_what_neither_side_had(repo):
    repo.git("switch", "--quiet", "--create", "other")
    repo.commit({"a.md": OLD, "README.md": "# Theirs\n"})
    repo.git("switch", "--quiet", "main")
    repo.commit({"README.md": "# Ours\n"})
    subprocess.run(["git", "merge", "other"], cwd=repo.root, capture_output=True)
    assert "README.md has a merge conflict" in repo.run("scan", "--staged").stderr
    repo.write({"a.md": NEW, "README.md": "# Both\n\nIt has docs.\n"}).git("add", "--all")
    assert repo.hits("scan", "--staged") == [HIT]


def test_fixes_are_refused(repo):
    assert repo.run("scan", "--staged", "--fix").returncode == 2
