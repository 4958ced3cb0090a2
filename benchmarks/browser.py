"""The viewer in Chromium, for tests and benchmarks."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from pitchmap.viewer.server import viewer_server
from scripts.fetch_tools import BROWSERS


@contextmanager
def chromium() -> Iterator[Browser]:
    """One that is installed, or else the one that Playwright has downloaded."""
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@contextmanager
def viewer(folder: Path) -> Iterator[str]:
    """Yields its address."""
    server, address = viewer_server(folder)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield address
    finally:
        server.shutdown()
