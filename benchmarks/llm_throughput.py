"""Requests a second through the client, against a server that takes 200 ms an answer.

python benchmarks/llm_throughput.py
"""

import asyncio
import json
import multiprocessing
import re
import socket
import tempfile
import time
from pathlib import Path

from synthosp.llm.client import Client
from synthosp.llm.requests import make_request
from synthosp.schema.settings import Settings

DELAY, CONCURRENCY, REQUESTS = 0.2, 32, 3200
BODY = json.dumps({"choices": [{"message": {"content": "word " * 200}, "finish_reason": "stop"}]})


async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    try:
        while head := await reader.readuntil(b"\r\n\r\n"):
            await reader.readexactly(int(re.findall(rb"(?i)content-length: (\d+)", head)[0]))
            await asyncio.sleep(DELAY)
            writer.write(f"HTTP/1.1 200 OK\r\nContent-Length: {len(BODY)}\r\n\r\n{BODY}".encode())
    except asyncio.IncompleteReadError:
        writer.close()


def serve(listener: socket.socket) -> None:
    async def forever() -> None:
        await (await asyncio.start_server(answer, sock=listener)).serve_forever()

    asyncio.run(forever())


def main() -> None:
    listener = socket.create_server(("127.0.0.1", 0))
    multiprocessing.Process(target=serve, args=(listener,), daemon=True).start()
    with tempfile.TemporaryDirectory() as folder:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        settings = Settings(llm_base_url=url, llm_model="m", llm_concurrency=CONCURRENCY)
        settings = settings.anchored(Path(folder))
        requests = [
            make_request(settings, [{"role": "user", "content": f"{number} " + "word " * 500}])
            for number in range(REQUESTS)
        ]
        start = time.perf_counter()
        Client(settings).answers(requests, "answers")
        rate, ideal = REQUESTS / (time.perf_counter() - start), CONCURRENCY / DELAY
    print(f"{rate:.0f} answers a second, stored: {rate / ideal:.0%} of the ideal {ideal:.0f}")


if __name__ == "__main__":
    main()
