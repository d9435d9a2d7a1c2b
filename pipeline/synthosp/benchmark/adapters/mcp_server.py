"""One episode of `Env` as an MCP server. The agent is never told its reward."""

import asyncio
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from synthosp.benchmark.adapters.extras import needs_extra
from synthosp.benchmark.environment.episodes import Env, episode_of, unwrapped
from synthosp.benchmark.environment.tool_schemas import function_schemas
from synthosp.support.errors import SynthospError

with needs_extra("mcp"):
    from mcp import types
    from mcp.server import Server
    from mcp.server.stdio import stdio_server

# Many clients never show a server's instructions to the model.
TASK_TOOL = "get_task"


def episode_server(env: Env, on_submit: Callable[[dict[str, Any]], None] | None = None) -> Server:
    """Serve the episode that `env` has begun. `on_submit` gets a row that `synthosp score` reads."""
    episode = episode_of(env)
    task = "\n".join(each["content"] for each in episode.opening())
    functions = [e["function"] for e in function_schemas([TASK_TOOL]) + episode.brief()["tools"]]
    tools = [
        types.Tool(name=e["name"], description=e["description"], input_schema=e["parameters"])
        for e in functions
    ]

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        if params.name == TASK_TOOL:
            return _result(task)
        try:
            result = env.step(params.name, params.arguments)
        except SynthospError:
            return _result("The episode is over.", is_error=True)
        if result["done"] and on_submit:
            on_submit(
                {
                    "gt_id": episode.instance.gt_id,
                    "prediction": unwrapped(params.arguments, params.name),
                    "reward": result["reward"],
                    "steps": result["step"],
                }
            )
        seen = result["observation"]
        return _result(
            result["observation_text"], is_error=isinstance(seen, dict) and "error" in seen
        )

    return Server(
        "synthosp",
        version=version("synthosp"),
        instructions=task,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _result(text: str, *, is_error: bool = False) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=is_error)


def serve_stdio(server: Server) -> None:
    """Until the client closes standard input."""

    async def run() -> None:
        async with stdio_server() as (received, sent):
            await server.run(received, sent, server.create_initialization_options())

    asyncio.run(run())
