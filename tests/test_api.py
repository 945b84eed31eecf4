import pytest

from docreview import api


def test_it_works_in_another_folder(repo):
    folder = str(repo.root)
    repo.write({"docs/a.md": "Limit: TBD.\n", "ticket.md": "# Limits\n\n- Explain why it stops.\n"})
    assert [finding.place for finding in api.scan(["docs"], folder=folder).findings] == ["docs/a.md:1"]
    review = api.run(tickets=["ticket.md"], folder=folder)
    assert len(review.open_items) == 2
    with pytest.raises(api.DocreviewError, match="not a valid answer"):
        api.answer([{"item": "R1", "qoute": "Limit"}], folder=folder)
    api.answer([{"item": item.id, "raise": True} for item in review.open_items], folder=folder)
    assert api.complete(folder=folder).verdict == "changes-needed"


def test_unsaved_text_is_scanned_in_its_project(repo):
    repo.write({"docs/other.md": "# Other\n"})
    text = "\ufeffSee [it](other.md) and [that](none.md).\r\n"
    (finding,) = api.TextScanner(str(repo.root)).scan(str(repo.root / "docs/new.md"), text).findings
    assert (finding.match, finding.col) == ("none.md", 31)
