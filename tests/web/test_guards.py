"""Who gets in, and how much they may ask. Every server here is the test's own, on loopback."""

import socket
import time
from contextlib import ExitStack
from unittest.mock import Mock

import pytest

from kiosk.home import archive
from kiosk.web import api, connections, sockets, table_view
from kiosk.web.routes import routes
from tests.support.served import NETWORK, PATIENCE_SECONDS, until

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}
EVERY_ROUTE = [(method, path) for method, path, *_ in routes(*[Mock()] * 5)]


@pytest.fixture
def connect():
    with ExitStack() as stack:

        def one(client, path=None, **headers):
            made = socket.create_connection((client.address, client.port), PATIENCE_SECONDS)
            if path:
                headers = {"Host": f"{client.address}:{client.port}", **client.headers, **headers}
                lines = (f"{key}: {value}\r\n" for key, value in headers.items())
                made.sendall(f"{path} HTTP/1.1\r\n{''.join(lines)}\r\n".encode())
            return stack.enter_context(made)

        yield one


def status(connection):
    return int(connection.recv(4096).split()[1])


def ends(connection):
    try:
        while connection.recv(65536):
            pass
    except ConnectionResetError:
        pass
    return True


def reached(client):
    """The routes that do not turn this client away."""
    answers = {
        (method, path): client.request(path if "{" not in path else "/123456", None, method)
        for method, path in EVERY_ROUTE
    }
    return {route for route, answer in answers.items() if answer.status not in (401, 403)}


def test_the_network_is_shut_until_the_box_opens_it_and_after_it_closes_it(tower, connect):
    with pytest.raises(ConnectionRefusedError):
        tower.stranger().request("/pair")
    live = connect(tower.paired(), "GET /api/live", **UPGRADE)
    assert status(live) == 101
    tower.press("hold:star").choose("Phones", "Phones are on")
    assert ends(live)
    assert tower.own.request("/").status == 200
    with pytest.raises(ConnectionRefusedError):
        tower.stranger().request("/pair")


def test_a_stranger_gets_only_the_pairing_page_and_a_watcher_only_the_table_too(tower):
    watcher, stranger = tower.paired(watch=True), tower.stranger()
    stranger.headers["Cookie"] = watcher.headers["Cookie"][:-1] + "!"
    stranger.headers["X-Forwarded-For"] = "127.0.0.1"
    open_to_all = reached(stranger)
    assert {path for _, path in open_to_all if not path.startswith("/static/")} == {
        "/pair",
        "/{code:[0-9]{6}}",
        "/api/pair",
    }
    assert ("DELETE", "/api/pair") not in open_to_all
    assert {path.split("/")[2] for _, path in open_to_all if "static" in path} == {"pair", "shared"}
    more = {path for _, path in reached(watcher) - open_to_all}
    assert {path for path in more if not path.startswith("/static/table/")} == {
        "/table",
        "/api/live",
    }
    assert stranger.request("/nowhere").status == 401
    assert stranger.request("/table", Accept="text/html").getheader("Location") == "/pair"


def test_whoever_does_not_ask_for_a_grown_ups_rights_only_watches(tower):
    phone = tower.stranger()
    phone.ask("pair", {"code": tower.invitation().code})
    assert [phone.request(path).status for path in ("/table", "/api/book")] == [200, 403]


def test_the_table_is_never_told_the_code_and_cannot_press(tower, connect, monkeypatch):
    monkeypatch.setattr(table_view, "_GIVE_WAY_SECONDS", 0)
    watcher = tower.paired(watch=True)
    live = connect(watcher, "GET /api/live", **UPGRADE)
    code, heard = tower.invitation().code.encode(), b""
    before = tower.settle().loop.box.timeline
    # By the time this is answered, the server has sent all that the loop gave it.
    watcher.request("/table")
    live.sendall(b"\x81\x87\0\0\0\0down d6")
    while more := live.recv(65536):
        heard += more
    assert heard.endswith(b"this only watches")
    assert b"Press a die" in heard
    assert f" {code.decode()}".encode() not in heard
    assert tower.settle().loop.box.timeline == before


@pytest.mark.parametrize("key", ["Host", "Origin"])
def test_a_paired_phone_cannot_be_borrowed_by_another_site(tower, connect, key):
    phone, scheme = tower.paired(), "http://" * (key == "Origin")
    for site in (f"toys.example:{tower.port}", f"{NETWORK}:1", f"127.0.0.1:{tower.port}", "null"):
        foreign = {key: scheme + site}
        for path, body in (("/api/book", None), ("/api/play", {}), ("/api/pair", {})):
            answer = phone.request(path, body, **foreign)
            assert (answer.status, f"Foreign {key}" in answer.text) == (403, True)
        assert status(connect(phone, "GET /api/live", **UPGRADE, **foreign)) == 403
    name = f"{socket.gethostname().partition('.')[0]}.local:{tower.port}"
    assert phone.request("/api/book", Host=name, Origin=f"http://{name}").status == 200


def test_a_caller_from_outside_the_home_is_refused(tower, monkeypatch):
    monkeypatch.setattr("aiohttp.web.BaseRequest.remote", "1.2.3.4")
    assert "only on a home network" in tower.own.request("/pair").text


def test_every_answer_carries_the_policy(tower):
    for path in ("/table", "/api/book", "/api/backup", "/nowhere", "/static/../../party.toml"):
        answer = tower.own.request(path)
        assert answer.status == (404 if path.startswith(("/no", "/static")) else 200)
        assert answer.getheader("Content-Security-Policy").startswith("default-src 'self';")
        assert answer.getheader("X-Content-Type-Options") == "nosniff"


@pytest.mark.parametrize(
    "body",
    [b"", b"[1]", b'{"file": 1}', b"\xff", b'{"file":"\\ud800"}', b'{"seen":' + b"[" * 30_000],
    ids=len,
)
def test_nonsense_is_refused_plainly(tower, body):
    for path in ("book", "text", "play", "difficulty"):
        assert tower.own.request(f"/api/{path}", body).status == 422
    assert tower.own.request("/api/book", body, **{"Content-Type": "text/plain"}).status == 415


def test_a_body_over_the_limit_is_refused_before_it_is_read(tower, connect):
    json = {"Content-Type": "application/json"}
    for path, most in (("book", api.MOST_FORM_BYTES), ("backup", archive.MOST_ZIP_BYTES)):
        declared = {"Content-Length": most + 1, **json}
        assert status(connect(tower.own, f"POST /api/{path}", **declared)) == 413
    endless = connect(tower.own, "POST /api/pair", **{"Transfer-Encoding": "chunked"}, **json)
    endless.sendall(b"800\r\n" + b" " * 0x800 + b"\r\n")
    assert status(endless) == 413


def test_one_address_cannot_take_every_connection(tower, connect):
    tower.invitation()
    crowd = [connect(tower.stranger()) for _ in range(connections.MOST_FROM_ONE_ADDRESS)]
    assert status(connect(tower.stranger())) == 503
    assert tower.own.request("/table").status == 200
    crowd += [connect(tower.own) for _ in range(connections.MOST_CONNECTIONS - len(crowd))]
    assert b"too many connections" in connect(tower.own).recv(4096)
    for each in crowd:
        each.close()
    until(lambda: status(connect(tower.stranger(), "GET /pair")) == 200)


def test_a_connection_that_stalls_is_closed(tower, connect, monkeypatch):
    monkeypatch.setattr(connections, "IDLE_SECONDS", 0.2)
    half = {"Content-Type": "application/json", "Content-Length": 9}
    silent, stalled = connect(tower.own), connect(tower.own, "POST /api/pair", **half)
    assert ends(silent)
    # On a busy machine it may be closed before it is even heard.
    assert stalled.recv(4096)[:12] in (b"HTTP/1.1 408", b"")


def test_live_pages_are_capped(tower, connect):
    for _ in range(sockets.MOST_SOCKETS):
        last = connect(tower.own, "GET /api/live", **UPGRADE)
        assert status(last) == 101
    assert status(connect(tower.own, "GET /api/live", **UPGRADE)) == 503
    last.close()
    until(lambda: status(connect(tower.own, "GET /api/live", **UPGRADE)) == 101)


def test_a_page_that_never_reads_is_dropped(tower, connect, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_SOCKETS", 1)
    monkeypatch.setattr(sockets, "_HEARTBEAT_SECONDS", 0.1)
    assert status(connect(tower.own, "GET /api/live", **UPGRADE)) == 101
    until(lambda: time.sleep(0.1) or status(connect(tower.own, "GET /api/live", **UPGRADE)) == 101)


def test_too_many_requests_are_refused_for_that_address_alone(tower, monkeypatch):
    tower.invitation()
    monkeypatch.setattr(connections, "BURST", 5)
    monkeypatch.setattr(connections, "PER_SECOND", 1e-6)
    assert [tower.stranger().request("/pair").status for _ in range(7)] == [200] * 5 + [429] * 2
    assert tower.own.request("/pair").status == 200


def test_an_allowance_comes_back_with_time():
    bucket = connections.TokenBucket()
    assert sum(bucket.spend(0) for _ in range(1000)) == connections.BURST
    assert sum(bucket.spend(1) for _ in range(1000)) == connections.PER_SECOND


def test_rubbish_on_the_port_stays_out_of_the_log(tower, connect, caplog):
    rubbish = connect(tower.own)
    rubbish.sendall(b"GET /\x1b[2J\0 HTTP/9\r\n\r\n")
    assert status(rubbish) == 400
    assert caplog.records == []


@pytest.mark.parametrize("path", ["/api/live", "/panel", "/api/backup"])
def test_a_page_that_hangs_up_before_its_answer_stays_out_of_the_log(tower, connect, caplog, path):
    for _ in range(20):
        connect(tower.own, f"GET {path}", **UPGRADE).close()
    until(lambda: tower.own.request("/api/backup").status == 200)
    assert caplog.records == []


def test_the_policy_names_the_boxs_own_socket_for_safari_and_no_other(tower):
    def policy(host):
        return tower.own.request("/table", Host=host).getheader("Content-Security-Policy")

    for host in (f"127.0.0.1:{tower.port}", f"localhost:{tower.port}"):
        assert f"connect-src 'self' ws://{host}" in policy(host).split("; ")
    assert "toys" not in policy("toys.example")
