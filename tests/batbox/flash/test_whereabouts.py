"""With several boxes, a command stays with its own through restarts that rename its port."""

import pytest
from click.testing import CliRunner

from batbox.cli import main
from batbox.flash.installing import update
from batbox.link import NoBox
from batbox.link.whereabouts import Whereabouts
from tests.batbox.flash.littlefs_pico import release
from tests.batbox.flash.usb import stand_in_usb
from tests.batdevice.player import Player


@pytest.fixture
def usb(tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    monkeypatch.setattr(update, "build_release", lambda: release(b"new"))
    with stand_in_usb(monkeypatch) as usb:
        yield usb


def test_the_commands_follow_their_box_from_port_to_port(usb):
    other, own = usb.plug_in(Player()), usb.plug_in(Player())
    for command, running in (("flash", b"new"), ("flash --rollback", b"old"), ("doctor", b"old")):
        done = CliRunner().invoke(main, [*command.split(), "--port", own.name])
        assert (done.exit_code, own.running) == (0, running), done.output
    assert not other.at_prompt.is_set()


def test_another_box_that_takes_the_name_is_not_taken_for_it(usb):
    other, own = usb.plug_in(Player()), usb.plug_in(Player())
    where = Whereabouts(own.name)
    own.is_plugged_in, other.name = False, own.name
    with pytest.raises(NoBox):
        where.port()
