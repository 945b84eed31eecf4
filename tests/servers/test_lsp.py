import asyncio

import pytest

from tests.support.editor import editing


@pytest.mark.parametrize(("encoding", "start"), [("utf-16", 11), ("utf-8", 16), ("utf-32", 9)])
def test_findings_and_fixes_stand_right_beside_emoji(folder, encoding, start):
    async def session():
        async with editing(folder.root / "é page.md", encoding) as editor:
            assert not await editor.open("Fine.\n")
            (found,) = await editor.type("Fine.\r\n\r\n🎉🎉 Säve, in order to go on.\r\n")
            (action,) = await editor.quick_fixes(2, start + 1)
            return found, action.edit.changes[editor.document.uri][0], await editor.quick_fixes(0, 0)

    found, edit, elsewhere = asyncio.run(session())
    assert (found.code, str(found.range)) == ("wordy", f"2:{start}-2:{start + 11}")
    assert (edit.range, edit.new_text) == (found.range, "to")
    assert not elsewhere


def test_saving_picks_up_the_config_and_a_broken_one_is_not_clean(repo):
    async def session():
        async with editing(repo.root / "a.md") as editor:
            assert not await editor.open("Edit the whitelist.\n")
            repo.write({"docreview.toml": '[terms]\nwhitelist = "allowlist"\n'})
            assert [found.code for found in await editor.save()] == ["forbidden-term"]
            repo.write({"docreview.toml": "[trems]\n"})
            return await editor.save()

    (problem,) = asyncio.run(session())
    assert "Not checked: docreview.toml:1" in problem.message
