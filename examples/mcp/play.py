"""Plays Go Fish and Animals through the official MCP client SDK, as an assistant would."""

import argparse
import asyncio
import os
from typing import Any

from mcp import Client

URL = os.environ.get("PARLOR_URL", "http://127.0.0.1:8080")


class RefusedError(Exception):
    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem["detail"])
        self.code = problem["code"]


async def call(client: Client, tool: str, **arguments: object) -> dict[str, Any]:
    result = await client.call_tool(tool, arguments)
    content: dict[str, Any] = result.structured_content
    if result.is_error:
        raise RefusedError(content)
    if "message" in content:
        print(content["message"])
    return content


async def play_go_fish(client: Client) -> None:
    game = await call(client, "start_go_fish")
    while game["status"] == "active":
        hint = await call(client, "get_hint", id=game["id"])
        game = await call(client, "ask_for_rank", id=game["id"], rank=hint["rank"])
    print("Go Fish ended:", game["result"]["reason"])


async def play_animals(client: Client) -> None:
    """Thinks of a hen, for which every answer is no unless the tree has met one."""
    game = await call(client, "start_animals")
    try:
        await call(client, "answer_prompt", id=game["id"], answer="purple")
    except RefusedError as refusal:
        print("Refused:", refusal.code)
    while game["phase"] in ("question", "guess"):
        answer = "yes" if game["prompt"] in ("Does it cluck?", "Is it a hen?") else "no"
        game = await call(client, "answer_prompt", id=game["id"], answer=answer)
    if game["phase"] == "teach":
        lesson = {"animal": "hen", "question": "Does it cluck?", "answer": "yes"}
        game = await call(client, "teach_animal", id=game["id"], **lesson)
    print("Animals ended:", game["result"]["reason"])


async def main(mode: str) -> None:
    async with Client(f"{URL}/mcp", mode=mode) as client:
        print("Revision:", client.protocol_version)
        listed = await client.list_tools()
        print("Tools:", ", ".join(tool.name for tool in listed.tools))
        await play_go_fish(client)
        await play_animals(client)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--legacy", action="store_true", help="use the older handshake")
    asyncio.run(main("legacy" if parser.parse_args().legacy else "auto"))
