"""`python -m benchmarks.pages`: what open pages cost `run`, and how soon a press reaches one."""

import ast
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from benchmarks.apart import apart, megabytes, peak_megabytes
from benchmarks.evenings import EVENINGS, PARTY

PAGES, ROUNDS = 20, 6
WARM_UP_PRESSES, SOAK_PRESSES = 1500, 3000
MS = 1000
LOOPBACK = "127.0.0.1"
NOTE_CHANGES = """() => {
  window.changes = [];
  const now = () => (performance.timeOrigin + performance.now()) / 1000;
  // An attribute that is given the value it had changes nothing on the screen.
  const real = ({ type, target, attributeName, oldValue }) =>
    type !== "attributes" || target.getAttribute(attributeName) !== oldValue;
  const note = (records) => {
    if (!records.some(real)) return;
    const changed = now();
    requestAnimationFrame(() => setTimeout(() => changes.push([changed, now()])));
  };
  const everything = { childList: true, attributeOldValue: true, subtree: true };
  new MutationObserver(note).observe(document.body, everything);
}"""


def crowd(port: int) -> int:
    """Open pages until the input ends. One answers pings but never reads, which is the worst."""
    import asyncio

    import aiohttp

    heard = []

    async def read(page: Any) -> None:
        async for message in page:
            heard.append(len(message.data))

    async def stay(deaf: socket.socket) -> None:
        while True:
            deaf.sendall(b"\x8a\x80\0\0\0\0")
            await asyncio.sleep(1)

    async def watch() -> None:
        async with aiohttp.ClientSession(f"http://{LOOPBACK}:{port}") as client:
            pages = [await client.ws_connect("/api/live") for _ in range(PAGES - 1)]
            with socket.create_connection((LOOPBACK, port)) as deaf:
                deaf.sendall(
                    f"GET /api/live HTTP/1.1\r\nHost: {LOOPBACK}:{port}\r\nConnection: Upgrade\r\n"
                    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                    "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n\r\n".encode()
                )
                assert deaf.recv(12).endswith(b"101")
                tasks = [*map(asyncio.create_task, (stay(deaf), *map(read, pages)))]
                print(flush=True)
                await asyncio.to_thread(sys.stdin.read)
                assert not any(each.done() for each in tasks), "a page was dropped"

    asyncio.run(watch())
    return sum(heard) // (PAGES - 1)


def chromium(port: int) -> list[list[float]]:
    """When a TV's table view changed, and when that was painted, until the input ends."""
    import shutil

    from playwright.sync_api import sync_playwright

    from tests.web.conftest import QUIET, find_browser

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or find_browser("chromium"), args=QUIET
        )
        page = browser.new_page(viewport={"width": 1920, "height": 1080})
        page.goto(f"http://{LOOPBACK}:{port}/table")
        page.wait_for_selector(".fighter")
        page.evaluate(NOTE_CHANGES)
        print(flush=True)
        sys.stdin.read()
        return page.evaluate("changes")


@contextmanager
def watched_by(viewer: str, port: int) -> Iterator[list[Any]]:
    """In a process of its own. The list gets the viewer's result."""
    code = f"from benchmarks import pages; print(pages.{viewer}({port}))"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as process:
        process.stdout.readline()
        result: list[Any] = []
        yield result
        result.append(ast.literal_eval(process.communicate()[0]))


def in_a_battle(home: str) -> dict[str, Any]:
    from benchmarks.presses import timed
    from benchmarks.running import Running
    from kiosk.panel import Button

    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    box = Running(home, "spi")
    Path(home, "party.toml").write_text(PARTY, "utf-8")
    with Path(home, "settings.toml").open("a") as settings:
        settings.write(f'\n[pages]\nserve = "local"\nport = {port}')
    found: dict[str, Any] = {"alone": [], "crowded": [], "changed": [], "painted": []}
    # Each attack is taken back, so that every round plays the same presses.
    attacks = "sun oops moon sun oops oops " * 3

    def soak(presses: int) -> float:
        for n in range(presses):
            box.skipped_seconds += 1
            box.loop.post(Button.MOON if n % 3 else Button.UP)
            time.sleep(0.01)
            # These logs are the rig's, not the box's.
            box.frames.clear()
            for pin in box.rig.factory.pins.values():
                pin.clear_states()
        return megabytes()

    def evening() -> None:
        timed(box, "game game " + EVENINGS["battle"].way_there)
        for _ in range(ROUNDS):
            found["alone"] += timed(box, attacks)
            with watched_by("crowd", port):
                found["crowded"] += timed(box, attacks)
        edges = []
        with watched_by("chromium", port) as seen:
            for button in attacks.split() * 3:
                box.settle()
                time.sleep(0.5)
                edges.append(time.time())  # noqa: TID251 (the browser's clock)
                box.tap(button, 0.15)
        for edge in edges:
            changed, painted = next(each for each in seen[0] if each[0] > edge)
            found["changed"].append(changed - edge)
            found["painted"].append(painted - edge)
        with watched_by("crowd", port) as heard:
            found["memory"] = soak(WARM_UP_PRESSES), soak(SOAK_PRESSES)
        found["bytes"] = heard[0]
        apart("pages.every_tab", port)
        found["peak"] = peak_megabytes()
        apart("pages.restore", port)
        found["restored"] = peak_megabytes()

    box.play(evening)
    return found


def every_tab(port: int) -> None:
    from tests.support.served import Client

    phone = Client(LOOPBACK, port)
    hero = phone.ask("book")["entries"]["hero"][0]
    edit = {"file": "party.toml", "heading": "hero", "seen": hero, "changes": {"name": "Zo"}}
    phone.ask("book", edit)
    for path in ("play", "history", "backup"):
        assert phone.request(f"/api/{path}").status == 200


def restore(port: int) -> None:
    from tests.support.served import Client

    phone = Client(LOOPBACK, port)
    phone.ask("backup", phone.request("/api/backup").body)


def main() -> None:
    from benchmarks.__main__ import row

    with tempfile.TemporaryDirectory() as home:
        found = apart("pages.in_a_battle", home)
    alone, crowded = (median(found[key]) * MS for key in ("alone", "crowded"))
    print("`run` with the pages on, in a battle of 20, on mock pins and loopback")
    print(f"Edge to the table view in Chromium, {len(found['changed'])} presses, to the limit")
    for key in ("changed", "painted"):
        row(f"{key}: median", median(found[key]) * MS, 50, "ms", 1)
        row("  90th percentile", quantiles(found[key], n=10)[-1] * MS, 50, "ms", 1)
    print(f"With {PAGES} pages open, one of which never reads")
    row("edge to first frame, to no pages", crowded, alone, "ms", 1.2)
    before, after = found["memory"]
    row(f"memory after {SOAK_PRESSES:,} more presses", after, before, "MB", 1.01)
    print(f"    each page that reads was sent {found['bytes'] / 1e6:.1f} MB")
    print("Peak memory with full undo, to the limit")
    row("after an edit and a backup", found["peak"], 80, "MB", 1)
    row("after restoring that backup", found["restored"], 80, "MB", 1)


if __name__ == "__main__":
    main()
