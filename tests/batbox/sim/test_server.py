import asyncio
import base64
import socket
from urllib.parse import urlsplit

import aiohttp
import pytest

from batbox.link import LinkLost, connect
from tests.batbox.sim.browser import running


@pytest.fixture
def live(tmp_path):
    with running(tmp_path) as live:
        yield live


def visit(live, story):
    async def run():
        async with asyncio.timeout(20), aiohttp.ClientSession(live.server.guard.url) as client:
            return await story(client)

    return asyncio.run(run())


def status(live, path="/", **headers):
    async def story(client):
        async with client.get(path, headers=headers) as response:
            return response.status

    return visit(live, story)


async def view_where(page, wanted):
    while not wanted(view := await page.receive_json()):
        pass
    return view


def test_it_listens_on_loopback(live):
    assert {urlsplit(url).hostname for url in (live.server.guard.url, live.serial_url)} == {
        "127.0.0.1"
    }


def test_it_answers_to_its_own_names_only(live):
    assert status(live) == status(live, Host="localhost:8000") == 200
    assert status(live, Host="example.test") == status(live, Host="localhost.example.test") == 403


@pytest.mark.parametrize("origin", ["http://example.test", "http://127.0.0.1:1", "null"])
def test_another_sites_page_cannot_work_the_box(live, origin):
    async def story(client):
        await client.ws_connect("/box", origin=origin)

    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        visit(live, story)


@pytest.mark.parametrize("path", ["/box.py", "/..%2Fbox.py", "/flash/settings"])
def test_only_the_pages_files_are_served(live, path):
    assert status(live, path) == 404


@pytest.mark.parametrize("message", ["{", "[]", '["roll", 1]', '["fire", true]', "[" * 5000])
def test_a_bad_message_closes_that_page_and_the_box_runs_on(live, message):
    async def story(client):
        async with client.ws_connect("/box") as page:
            await page.send_str(message)
            async for _ in page:
                pass
        async with client.ws_connect("/box") as page:
            return await page.receive_json()

    assert visit(live, story)["powered"]


def test_every_page_sees_a_power_cut(live):
    async def story(client):
        async with client.ws_connect("/box") as one, client.ws_connect("/box") as other:
            before = await other.receive_json()
            await one.send_json(["power", False])
            dark = await view_where(other, lambda view: not view["powered"])
            await one.send_json(["power", True])
            await view_where(other, lambda view: view == before)
            return base64.b64decode(before["screen"]), base64.b64decode(dark["screen"])

    before, dark = visit(live, story)
    assert any(before)
    assert dark == bytes(1024)


def test_a_button_is_let_go_when_its_page_closes(live):
    async def story(client):
        async with client.ws_connect("/box") as page:
            first = await page.receive_json()
            await page.send_json(["menu", True])
            await view_where(page, lambda view: view["rows"] != first["rows"])
            await page.send_json(["back", True])
        async with client.ws_connect("/box") as page:
            return first, await view_where(page, lambda view: view["rows"] == first["rows"])

    first, last = visit(live, story)
    assert last == first


def test_the_serial_port_has_one_user_at_a_time(live):
    with connect(live.serial_url) as first:
        with pytest.raises(LinkLost), connect(live.serial_url):
            pass
        assert first.games() == []
    with connect(live.serial_url) as second:
        assert (second.identity, second.runtime) == (first.identity, "simulator")


def test_the_serial_port_hangs_up_on_a_browser(live):
    address = urlsplit(live.serial_url)
    with socket.create_connection((address.hostname, address.port), timeout=10) as caller:
        caller.sendall(b"POST / HTTP/1.1\r\n\r\n")
        assert caller.recv(100) == b""
