"""The live table and corrections, against a simulated box."""

import html
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from batbox.archive import Archive
from batbox.archive.audit import audit
from batbox.cards import starter
from batbox.cli import main
from batbox.errors import Failed
from batbox.sim.script import GAME
from batbox.web.server.guard import Role
from tests.batbox.web.decks import dealing, until
from tests.batbox.web.table_rig import Visitor, at_the_table, filled_in, serving
from tests.batdevice.flows.chronicles.table import Manor
from tests.batdevice.flows.test_rulebooks import crew, loaded, to_the_board
from tests.batdevice.player import OPENING_FACES


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))


def test_it_follows_a_game_from_a_blank_box_and_keeps_it(player):
    with at_the_table(player, lan=False) as (bench, guard):
        owner = Visitor(guard)
        assert "No game in play" in owner.fetch("/")[1]
        bench.press(" ".join(GAME))
        assert f"<b>{bench.get('A', 'vp')}</b> VP" in owner.sees("/", " won: ")
    with Archive() as archive:
        assert archive.find("last").summary.finished


def test_it_catches_up_after_a_replug(playing):
    with at_the_table(playing, lan=False) as (bench, guard):
        owner = Visitor(guard)
        owner.sees("/", "Round 1 · Execute the Plan")
        with bench as player:
            player.box.power_off()
        assert "Round 1" in owner.sees("/", "Waiting for it to come back")
        with bench as player:
            player.box.power_cycle()
            player.press("b right right ok")
        assert "Waiting for it" not in owner.sees("/", "<b>3</b> VP")


def test_each_side_is_charged_for_its_own_turns(playing):
    for seconds in (70, 20):
        playing.box.clock.sleep(1000 * seconds)
        playing.press("next")
    with at_the_table(playing) as (bench, guard):
        a, b = Visitor(guard, Role.SPECTATOR).current("/", bench).split('id="score-B"')
    assert "0:01:10 used" in a
    assert "0:00:20 used" in b


def test_an_attack_shows_with_its_reasons_and_its_damage():
    player = until(dealing()).press("ok").choose("Attack").load(6, 2, 1, 1, 1, 1, 1).press("roll")
    with at_the_table(player) as (bench, guard):
        page = Visitor(guard, Role.SPECTATOR).current("/", bench)
    # Defense 3, and Master Fighter adds 1 to each unarmed attack die.
    assert page.count('class="die attack hit"') == 2
    assert "Attack dice hit on 2+" in page
    assert "Master Fighter: +1 attack roll" in page
    assert "Stun 2/6" in page


def test_corrections_go_through_the_box_and_can_be_undone_there():
    with at_the_table(until(dealing())) as (bench, guard):
        side = Visitor(guard, Role.B)
        side.tap("/correct/B", bench, "+1 VP")
        side.tap("/correct/A2", bench, "+1 Injury")
        side.tap("/correct/A2", bench, "Gains Knocked Down")
        assert "Knocked Down" in side.current("/", bench)
        side.tap("/correct/B2", bench, "Casualty")
        assert [bench.get(*key) for key in (("B", "vp"), ("A2", "injury"))] == [1, 1]
        assert bench.get("B2", "casualty")
        assert not bench.press("undo").get("B2", "casualty")
        side.current("/", bench)
    with Archive() as archive:
        assert audit(archive.journal(archive.find("last").id)) == []


def test_back_on_the_table_takes_the_casualtys_pass_with_it():
    with at_the_table(until(dealing())) as (bench, guard):
        side, before = Visitor(guard, Role.B), bench.get("B", "passes")
        side.tap("/correct/B2", bench, "Casualty")
        assert bench.get("B", "passes") == before + 1
        side.tap("/correct/B2", bench, "Back on the table")
        assert (bench.get("B2", "casualty"), bench.get("B", "passes")) == (0, before)


def test_a_crews_counters_are_shown_to_all_and_can_be_corrected():
    player = to_the_board(loaded(crew("Ours", rules=("Tribute",)), crew("Theirs")))
    with at_the_table(player) as (bench, guard):
        assert ">Tribute 2<" in Visitor(guard, Role.SPECTATOR).current("/", bench)
        side = Visitor(guard, Role.B)
        side.tap("/correct/A", bench, "+1 Tribute")
        for _ in range(3):
            side.tap("/correct/A", bench, "+50 Wages")
        assert (bench.get("A", "Tribute"), bench.get("A", "Wages")) == (3, 150)
        assert ">Wages 150<" in side.current("/", bench)


def test_the_event_and_the_encounter_are_shown():
    player = loaded(crew("Ours"), crew("Theirs")).press("next" + " ok" * 6 + " right ok right")
    with at_the_table(until(player.load(*OPENING_FACES).press("next"))) as (bench, guard):
        page = html.unescape(Visitor(guard, Role.SPECTATOR).current("/", bench))
        drawn = [bench.get("game", kind).split(". ")[0] for kind in ("Encounter", "Event")]
    assert all(f">{name}<" in page for name in drawn)


def test_numbered_models_can_be_corrected(playing):
    with at_the_table(playing) as (bench, guard):
        owner = Visitor(guard, Role.OWNER)
        owner.tap("/correct/B6", bench, ">KO")  # the button, and not the row of that name
        owner.tap("/correct/A1", bench, "-1 Audacity")
        assert (bench.get("B6", "ko"), bench.get("A1", "audacity")) == (1, 0)
        assert bench.get("B", "passes") == 1
        assert "no such model" in owner.fetch("/correct/B7")[1]


def test_a_move_counts_once_and_only_if_it_was_offered(playing):
    with at_the_table(playing) as (bench, guard):
        owner = Visitor(guard, Role.OWNER)
        form = filled_in(owner.current("/correct/A", bench), "+1 VP")
        assert owner.fetch("/correct/A", form | {"move": "score.gain A vp 50"})[0] == 409
        assert [owner.fetch("/correct/A", form)[0] for _ in "12"] == [204, 409]
        assert bench.get("A", "vp") == 1


def test_a_mission_is_shown_but_not_corrected():
    with at_the_table(Manor("Burglary").until(1, "heroes")) as (bench, guard):
        page = Visitor(guard, Role.OWNER).current("/", bench)
    assert "Turn 1 · Heroes" in page
    for shown in ("Alfred", "Reserve <b>10</b>", "Prisoners", "Loot"):
        assert shown in page
    assert "/correct/" not in page


def test_names_stay_text():
    with at_the_table(until(dealing(names=("<script>", "=1+1")))) as (bench, guard):
        side = Visitor(guard, Role.A)
        for path in ("/", "/hand", "/correct/A", "/correct/A1"):
            page = side.current(path, bench)
            assert "&lt;script&gt;" in page
            assert "<script>" not in page


def test_other_commands_borrow_the_box(playing):
    crews = [str(path) for path in sorted(Path(starter.__file__).parent.glob("crews/*.toml"))[:2]]
    with at_the_table(playing, lan=False) as (bench, guard):
        Visitor(guard).current("/", bench)
        for command, listed in ((["sync"], "games"), (["match", "load", *crews], "crews")):
            result = CliRunner().invoke(main, [*command, "--json", "--port", bench.url])
            assert result.exit_code == 0, result.output
            assert json.loads(result.stdout)[listed]
        bench.press("a ok")
        Visitor(guard).sees("/", "<b>1</b> VP")


def test_a_second_web_app_is_turned_away(player):
    with (
        at_the_table(player) as (bench, _),
        pytest.raises(Failed, match="already running"),
        serving(bench.url),
    ):
        pass
