import asyncio
import os

from mcp import Client, StdioServerParameters

from tests.support.sandbox import COMMAND


def test_an_agent_takes_a_review_from_run_to_complete(hosted):
    hosted.run("gaps", "add", "--ref", "PR-1", "--dimension", "style", "Buttons are not in bold")
    hosted.publish()
    hosted.github.add_issue(88, "Sessions", "- Explain how sessions end.\n")
    head = hosted.open_pull(7, {"a.md": "Close the tab in order to stop.\n"}, body="Fixes #88")
    server = StdioServerParameters(command=COMMAND, args=["mcp"], cwd=hosted.root, env=dict(os.environ))

    async def session():
        async with Client(server) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                return result.content[0].text if result.is_error else result.structured_content

            tools = {tool.name for tool in (await client.list_tools()).tools}
            assert tools == {"run", "scan", "answer", "complete", "open_gaps"}
            assert await call("scan", paths=["a.md"]) == hosted.json("scan", "a.md")
            assert (await call("run", change="PR-7"))["pr_head_oid"] == head
            (gap,) = (await call("open_gaps"))["gaps"]
            assert [item["id"] for item in (await call("complete", change="PR-7"))["open"]] == [
                "R1",
                gap["id"],
            ]
            assert "doesn't add" in await call(
                "answer", change="PR-7", answers=[{"item": "R1", "quote": "No"}]
            )
            answers = [{"item": "R1", "quote": "Close the tab"}, {"item": gap["id"], "note": "No buttons."}]
            assert (await call("answer", change="PR-7", answers=answers))["open"] == []
            return await call("complete", change="PR-7")

    assert asyncio.run(session())["verdict"] == "complete"
    assert hosted.run("verify", "PR-7").returncode == 0
