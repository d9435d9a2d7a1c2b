"""The `mcp` command."""

import json
from pathlib import Path
from typing import Any

import click

from synthosp.cli.options import PATH, TASK_NAMES


@click.command()
@click.argument("release", type=PATH)
@click.option("--gt-id", type=int, help="The instance to play. Default: a draw.")
@click.option("--task", type=click.Choice(TASK_NAMES), help="The task to draw from. Default: any.")
@click.option(
    "--split",
    type=click.Choice(["public", "held_out", "train"]),
    default="train",
    show_default=True,
    help="The split to draw from.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="Seeds the draw.")
@click.option(
    "--budget", type=int, default=40, show_default=True, help="How many tool calls the agent has."
)
@click.option("--icd-lookup", is_flag=True, help="Add the ICD-10-CM look-up tool.")
@click.option(
    "--out",
    type=PATH,
    metavar="FILE",
    help="Append the answer and its reward to this JSONL file, which `score` reads.",
)
def mcp(
    release: Path,
    gt_id: int | None,
    task: str | None,
    split: str,
    seed: int,
    budget: int,
    icd_lookup: bool,
    out: Path | None,
) -> None:
    """Serve one episode of RELEASE to an MCP client, on standard input and output."""
    from synthosp.benchmark.adapters.mcp_server import episode_server, serve_stdio
    from synthosp.benchmark.environment.episodes import Env
    from synthosp.export.places import check_appendable, check_outside

    env = Env(release, icd_lookup=icd_lookup)
    brief = env.reset(task, split, seed, gt_id=gt_id, budget=budget)
    if out:
        check_outside(out, release)
        check_appendable(out, "prediction")

    def record(row: dict[str, Any]) -> None:
        if out:
            with out.open("a", encoding="utf-8") as file:
                file.write(json.dumps(row) + "\n")
        else:
            click.echo(f"Submitted after {row['steps']} steps. Reward: {row['reward']}", err=True)

    click.echo(f"Serving instance {brief['gt_id']} ({brief['task']}) over MCP.", err=True)
    serve_stdio(episode_server(env, record))
