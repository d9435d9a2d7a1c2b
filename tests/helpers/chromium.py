"""Drive headless Chromium through its DevTools protocol."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from tenacity import retry, stop_after_delay, wait_fixed
from websockets.sync.client import connect

PROGRAM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(not PROGRAM, reason="Chromium is not installed")
_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --remote-debugging-port=0"
)


class Page:
    def __init__(self, socket):
        self._socket, self._session = socket, {}
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", **target, flatten=True)

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params} | self._session))
        while "id" not in (reply := json.loads(self._socket.recv(60))):
            pass
        return reply["result"]

    def run(self, script):
        reply = self.send("Runtime.evaluate", expression=script, awaitPromise=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    @retry(stop=stop_after_delay(60), wait=wait_fixed(0.05), reraise=True)
    def wait_for(self, condition):
        assert self.run(f"Boolean({condition})"), condition


@contextmanager
def page_at(url, profile, width=1280):
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [PROGRAM, *_FLAGS.split(), *as_root, f"--user-data-dir={profile}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
        try:
            address = next(filter(None, (re.search(r"ws://\S+", line) for line in browser.stderr)))
            with connect(address[0], proxy=None) as socket:
                page = Page(socket)
                size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
                page.send("Emulation.setDeviceMetricsOverride", **size)
                page.send("Page.navigate", url=url)
                yield page
        finally:
            browser.terminate()
