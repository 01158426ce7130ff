"""Who gets in. Every request here goes to 127.0.0.1, also with --lan."""

import re
from urllib.parse import urlsplit

import pytest

from batbox.web.server.guard import Role
from batbox.web.server.listening import listen
from tests.batbox.sim.browser import running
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


@pytest.mark.parametrize(
    ("path", "admitted"),
    [
        ("/", set(Role)),
        ("/hand", {Role.A, Role.B}),
        ("/correct/A", {Role.OWNER, Role.A, Role.B}),
        ("/join", {Role.OWNER}),
    ],
)
def test_each_role_has_its_pages(player, path, admitted):
    with at_the_table(player) as (_, guard):
        statuses = {role: Visitor(guard, role).fetch(path)[0] for role in Role}
    assert statuses == {role: 200 if role in admitted else 403 for role in Role}


def test_join_has_a_code_and_a_token_for_each_guest_but_not_the_owners(player):
    with at_the_table(player) as (_, guard):
        page = Visitor(guard, Role.OWNER).fetch("/join")[1]
    guests = {urlsplit(guard.link(role)).query for role in Role if role is not Role.OWNER}
    assert set(re.findall(r"token=[\w-]{22}", page)) == guests
    assert page.count("<svg") == len(guests) == 3


def test_without_lan_a_browser_can_take_a_side_and_leave_it(player):
    with at_the_table(player, lan=False) as (_, guard):
        visitor = Visitor(guard, Role.A)
        assert (visitor.fetch("/hand")[0], visitor.fetch("/join")[0]) == (200, 403)
        visitor.fetch("/leave", {})
        assert (visitor.fetch("/hand")[0], visitor.fetch("/join")[0]) == (403, 200)
