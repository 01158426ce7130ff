"""Who gets in. Every request here goes to 127.0.0.1, also with --lan."""

import re
from urllib.error import URLError
from urllib.parse import urlsplit

import pytest

from batbox.listening import listen
from batbox.web.server import running as running_server
from batbox.web.server.guard import Role
from tests.batbox.sim.browser import running
from tests.batbox.web.pages import visitor as pages
from tests.batbox.web.table_rig import Visitor, at_the_table


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))


@pytest.fixture(params=["serve", "sim"])
def open_to_phones(request, player, tmp_path):
    if request.param == "sim":
        with running(tmp_path, lan=True) as live:
            yield live.server.guard
    else:
        with at_the_table(player) as (_, guard):
            yield guard


def test_it_listens_on_loopback_unless_asked():
    with listen(0, "--http-port") as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_with_lan_everyone_needs_a_token(open_to_phones):
    stranger = Visitor(open_to_phones)
    for path in ("/", "/static/site.css", "/box", "/?token=", "/?token=guess", "/?token=%C3%A9"):
        assert stranger.fetch(path)[0] == 403
    assert Visitor(open_to_phones, Role.OWNER).fetch("/")[0] == 200


def test_a_token_does_not_excuse_another_sites_host_or_origin(open_to_phones):
    owner = Visitor(open_to_phones, Role.OWNER)
    for headers in (
        {"Host": "example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
    ):
        assert owner.fetch("/", **headers) == (403, "Open the address that batbox printed.")


def test_join_shows_one_code_at_a_time_and_never_the_laptops(player):
    with at_the_table(player) as (_, guard):
        owner = Visitor(guard, Role.OWNER)
        for show, role in (("", Role.PLAYER), ("1B", Role.B), ("spectators", Role.SPECTATOR)):
            page = owner.fetch(f"/join?show={show}")[1]
            assert set(re.findall(r"token=[\w-]{22}", page)) == {urlsplit(guard.link(role)).query}
            assert page.count("<svg") == 1


def test_a_button_lets_phones_in_and_the_laptop_keeps_its_role(player, monkeypatch):
    monkeypatch.setattr(running_server, "lan_addresses", lambda: ["127.0.0.2"])
    with at_the_table(player, lan=False) as (_, guard):
        owner, phone = Visitor(guard), pages.Visitor(f"http://127.0.0.2:{guard.port}")
        with pytest.raises(URLError, match="refused"):
            phone.get("/")
        assert owner.fetch("/join", {})[0] == 200
        assert "Scan the QR code" in phone.get("/", 403)
        assert "Welcome" in phone.get(guard.link(Role.PLAYER, "127.0.0.2", "/crews"))
        assert Visitor(guard).fetch("/")[0] == 403


def test_without_lan_a_browser_can_take_a_side_and_leave_it(player):
    with at_the_table(player, lan=False) as (_, guard):
        visitor = Visitor(guard, Role.A)
        assert (visitor.fetch("/hand")[0], visitor.fetch("/join")[0]) == (200, 403)
        visitor.fetch("/leave", {})
        assert (visitor.fetch("/hand")[0], visitor.fetch("/join")[0]) == (403, 200)
