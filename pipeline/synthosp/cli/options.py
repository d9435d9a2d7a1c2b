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
    "chart_errors",
)
PATH = click.Path(path_type=Path)
config_option = click.option(
    "--config", type=PATH, metavar="FILE", help="The settings file. Default: ./synthosp.toml."
)


def listener_on(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port), backlog=1024)
    except OSError as error:
        raise SynthospError(
            f"Port {port} is in use or not allowed. Choose another with --port."
        ) from error


def _as_list(ctx: click.Context, option: click.Parameter, value: Any) -> list[Any] | None:
    return list(value) if value else None


_LLM_OPTIONS = (
    click.option(
        "--llm-provider",
        type=click.Choice(["local", "openai", "moonshot", "openrouter"]),
        help="Who hosts the model. Use local for any other OpenAI-compatible server.",
    ),
    click.option(
        "--llm-base-url", metavar="URL", help="The server's URL, if not the provider's usual one."
    ),
    click.option(
        "--llm-max-tokens",
        "--max-tokens",
        "llm_max_tokens",
        type=int,
        metavar="N",
        help="The most tokens in one answer, including the model's reasoning.",
    ),
    click.option(
        "--llm-concurrency", type=int, metavar="N", help="How many requests to send at once."
    ),
    click.option(
        "--llm-prices",
        type=float,
        nargs=2,
        callback=_as_list,
        metavar="IN OUT",
        help="The price in dollars of a million input and of a million output tokens.",
    ),
    click.option(
        "--llm-budget", type=float, metavar="DOLLARS", help="Stop before spending more than this."
    ),
    click.option(
        "--llm-max-calls", type=int, metavar="N", help="Stop after this many new answers."
    ),
    click.option(
        "--llm-answers",
        multiple=True,
        callback=_as_list,
        metavar="PATH",
        help="Replay the answers in this release or Batch output file.",
    ),
    click.option(
        "--llm-offline",
        is_flag=True,
        default=None,
        help="Use stored answers only, and fail if one is missing.",
    ),
    click.option(
        "--llm-export",
        metavar="FILE",
        help="Write the unanswered requests to an OpenAI Batch file, and stop.",
    ),
    click.option(
        "--dry-run",
        is_flag=True,
        default=None,
        help="Estimate the calls, tokens and cost, and send nothing.",
    ),
)


def llm_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_LLM_OPTIONS):
        command = option(command)
    return command
