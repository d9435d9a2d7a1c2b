"""The options that several commands share."""

import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from synthosp.support.errors import SynthospError

TASK_NAMES = (
    "patient_diagnosis",
    "context_summarization",
    "evidence_retrieval",
    "imaging_indication",
)
PATH = click.Path(path_type=Path)
config_option = click.option(
    "--config", type=PATH, metavar="FILE", help="Settings; else ./synthosp.toml."
)


def listener_on(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port), backlog=1024)
    except OSError as error:
        raise SynthospError(
            f"port {port} is in use or not allowed; choose another with --port"
        ) from error


def _as_list(ctx: click.Context, option: click.Parameter, value: Any) -> list[Any] | None:
    return list(value) if value else None


_LLM_OPTIONS = (
    click.option(
        "--llm-provider",
        type=click.Choice(["local", "moonshot", "openrouter"]),
        help="The preset; local is any OpenAI-compatible server.",
    ),
    click.option("--llm-base-url", metavar="URL", help="The server; else the preset's."),
    click.option("--llm-concurrency", type=int, metavar="N", help="Requests at once."),
    click.option(
        "--llm-prices",
        type=float,
        nargs=2,
        callback=_as_list,
        metavar="IN OUT",
        help="Dollars a million tokens.",
    ),
    click.option("--llm-budget", type=float, metavar="DOLLARS", help="The most to spend."),
    click.option("--llm-max-calls", type=int, metavar="N", help="The most answers to buy."),
    click.option(
        "--llm-answers",
        multiple=True,
        callback=_as_list,
        metavar="PATH",
        help="A release or a Batch output file to replay.",
    ),
    click.option("--llm-offline", is_flag=True, default=None, help="Fail rather than call."),
    click.option("--llm-export", metavar="FILE", help="Write open requests as Batch JSONL."),
    click.option("--dry-run", is_flag=True, default=None, help="Print calls, tokens and cost."),
)


def llm_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_LLM_OPTIONS):
        command = option(command)
    return command
