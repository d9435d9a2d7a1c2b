"""The `serve` command."""

import os
import secrets
from pathlib import Path

import click

from synthosp.cli.options import PATH, listener_on


@click.command()
@click.argument("release", type=PATH)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on. 0 picks a free one.",
)
@click.option("--icd-lookup", is_flag=True, help="Add the ICD-10-CM look-up tool.")
@click.option(
    "--max-episodes",
    type=click.IntRange(1),
    default=1024,
    show_default=True,
    help="How many episodes may be open at once.",
)
@click.option(
    "--episode-seconds",
    type=click.FloatRange(0, min_open=True),
    default=7200,
    show_default=True,
    help="An idle episode expires after this many seconds.",
)
@click.option(
    "--autostart",
    type=int,
    metavar="GT_ID",
    envvar="SYNTHOSP_AUTOSTART_GT_ID",
    help="Start an episode on this instance, and offer it at /env/current.",
)
def serve(
    release: Path,
    port: int,
    icd_lookup: bool,
    max_episodes: int,
    episode_seconds: float,
    autostart: int | None,
) -> None:
    """Serve RELEASE on 127.0.0.1: a chart browser, FHIR, tools, /env and /score.

    Set SYNTHOSP_SCORER_TOKEN to turn on /env and /score. A different token,
    SYNTHOSP_OPERATOR_TOKEN, registers staff and opens every chart. If it is not set, a random one
    is printed.
    """
    from synthosp.benchmark.environment.hospital import Hospital
    from synthosp.release.reading import open_release
    from synthosp.serve.web.app import make_app, make_server
    from synthosp.serve.web.gate import Gate
    from synthosp.support.shards import collect_garbage_rarely

    collect_garbage_rarely()
    scorer, operator = (
        os.environ.get(f"SYNTHOSP_{each}_TOKEN", "").strip() for each in ("SCORER", "OPERATOR")
    )
    made_up = "" if operator else secrets.token_urlsafe(24)
    hospital = Hospital(open_release(release), icd_lookup=icd_lookup)
    gate = Gate(
        hospital,
        scorer_token=scorer,
        operator_token=operator or made_up,
        most_episodes=max_episodes,
        episode_seconds=episode_seconds,
    )
    app = make_app(gate, autostart)
    with listener_on(port) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        click.echo(f"Serving {len(hospital.patients):,} patients at {url} (press Ctrl+C to stop).")
        if made_up:
            click.echo(
                f"The operator's token is {made_up}\nBrowse as a maintainer at {url}#token={made_up}"
            )
        if not scorer:
            click.echo("/env and /score are off, since SYNTHOSP_SCORER_TOKEN is not set.")
        make_server(app).run([listener])
