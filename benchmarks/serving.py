"""How soon the server is ready, and how fast episodes are read, in process and over HTTP.

python benchmarks/serving.py RELEASE
"""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice

import synthosp

EPISODES, STEPS, TOKEN = 64, 200, "benchmark"
LIBRARIES = (
    "import argon2, click, fastapi, jinja2, jwt, oauthlib.oauth2, pyarrow.compute, "
    "pyarrow.parquet, rapidfuzz, uvicorn, yaml"
)


def readings(patient_id: int, visit: dict) -> list[tuple[str, dict]]:
    """Each of the nine reading tools."""
    patient = {"patient_id": patient_id}
    plain = ("open_chart", "view_encounters", "view_problem_list", "view_medications")
    return [
        *((name, patient) for name in plain),
        ("search_patients", {}),
        ("view_encounter_detail", {"encounter_id": visit["encounter_id"]}),
        ("view_section", {"section_id": visit["sections"][0]["section_id"]}),
        ("view_results", patient | {"result_type": "labs"}),
        ("search_chart", patient | {"query": "pain"}),
    ]


def in_process(release: str) -> dict[int, list[tuple[str, dict]]]:
    env, plans, stepping, resetting = synthosp.Env(release), {}, 0.0, 0.0
    for seed in range(300):
        start = time.perf_counter()
        brief = env.reset(seed=seed)
        resetting += time.perf_counter() - start
        first = env.step("view_encounters", {"patient_id": brief["patient_id"]})["observation"][0]
        plan = readings(
            brief["patient_id"], env.step("view_encounter_detail", first)["observation"]
        )
        start = time.perf_counter()
        for name, arguments in islice(cycle(plan), 36):
            assert "error" not in env.step(name, arguments)["observation"]
        stepping += time.perf_counter() - start
        plans[brief["gt_id"]] = plan
    print(
        f"in process: {300 * 36 / stepping:,.0f} reading steps a second, {300 / resetting:,.0f} cold resets"
    )
    return plans


class Connection:
    """The least HTTP that will do, so that the client is not what is measured."""

    async def open(self, port: int) -> "Connection":
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def ask(self, path: str, body: dict | None = None) -> dict:
        data = json.dumps(body) if body else ""
        self._writer.write(
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Scorer-Token: {TOKEN}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        return json.loads(
            await self._reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        )


async def over_http(port: int, plans: dict[int, list[tuple[str, dict]]], release: str) -> None:
    connections = [await Connection().open(port) for _ in range(EPISODES)]
    briefs = [
        await c.ask("/env/reset", {"gt_id": key, "budget": STEPS})
        for c, key in zip(connections, plans, strict=False)
    ]

    async def health(connection: Connection, _: dict) -> list:
        return [await connection.ask("/health") for _ in range(STEPS)]

    async def play(connection: Connection, brief: dict) -> list:
        calls = islice(cycle(plans[brief["gt_id"]]), STEPS)
        own = {"episode_id": brief["episode_id"]}
        return [
            await connection.ask("/env/step", own | {"name": n, "arguments": a}) for n, a in calls
        ]

    rates = []
    for work in (health, play):
        start = time.perf_counter()
        replies = await asyncio.gather(*map(work, connections, briefs))
        rates.append(EPISODES * STEPS / (time.perf_counter() - start))
    env, mixed = synthosp.Env(release), 0
    for brief, own in zip(briefs, replies, strict=True):
        env.reset(gt_id=brief["gt_id"], budget=STEPS)
        for call, reply in zip(cycle(plans[brief["gt_id"]]), own, strict=False):
            mixed += reply != env.step(*call) | {"episode_id": brief["episode_id"]}
    print(
        f"over HTTP: {rates[1]:,.0f} steps a second, {rates[1] / rates[0]:.2f} of /health's {rates[0]:,.0f}"
    )
    print(f"{mixed} of the steps of {EPISODES} episodes at once differ from those in process")


@contextmanager
def running(release: str) -> Iterator[tuple[int, float]]:
    """Its port, and the seconds until it had answered /health."""

    async def first(port: int) -> None:
        await (await Connection().open(port)).ask("/health")

    start = time.perf_counter()
    command = [sys.executable, "-m", "synthosp", "serve", release, "--port", "0"]
    environment = os.environ | {"SYNTHOSP_SCORER_TOKEN": TOKEN}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])
            asyncio.run(first(port))
            yield port, time.perf_counter() - start
        finally:
            server.terminate()


def main(release: str) -> None:
    ready, importing = [], []
    for _ in range(5):
        with running(release) as (_, seconds):
            ready.append(seconds)
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", LIBRARIES], check=True)
        importing.append(time.perf_counter() - start)
    ours, floor = sorted(ready)[2], sorted(importing)[2]
    print(
        f"ready in {ours:.2f} s, {ours / floor:.2f} times the {floor:.2f} s of importing its libraries"
    )
    plans = in_process(release)
    with running(release) as (port, _):
        asyncio.run(over_http(port, plans, release))


if __name__ == "__main__":
    main(sys.argv[1])
