"""The log and the results have each roll, each cost and each offer that was declined."""

from batbox.compendium.book import version_1_4
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.starter_packs import rosters
from tests.batbox.compendium.table import model
from tests.batdevice.crews import seated, store
from tests.batdevice.flows.test_corrections import SIX_MORE, correct
from tests.batdevice.player import OPENING_FACES, Player

ONE_HIT = (4, 1, 1, 1, 1, 1, 1)


def whole_page(player):
    """What the screen says, scrolled to its end."""
    rows = player.lines
    for _ in range(12):
        rows += [row for row in player.press("right").lines if row not in rows]
    return " ".join(" ".join(rows).split()).replace(" \x1b", "").replace(" \x1a", "")


def last_logged(player):
    return player.press("menu").choose("Log").text


def at_the_recoveries(*faces):
    player = seated([model(alias="Bat")], [model(alias=name) for name in ("Ace", "Bud", "Cy")])
    correct(correct(player, 2, "ok" + SIX_MORE), 3, "ok" + SIX_MORE)
    player.press("menu").choose("End of activations").press("ok")
    return player.load(*faces).press("next")


def test_both_of_two_recovery_rolls_are_shown_and_logged():
    player = at_the_recoveries(6, 5, 1, 2)
    assert "Bud fails, 11 v 6 (recovery); dice 6 5" in player.records()[-1].notes
    assert player.faces == [1, 2]
    assert "dice 6 5" in whole_page(player)


def test_a_failed_recovery_lights_no_die_as_a_hit():
    assert [die.hit for die in at_the_recoveries(1, 2, 6, 5).box.dice() if die] == [False] * 2
    assert [die.hit for die in at_the_recoveries(6, 5, 1, 2).box.dice() if die] == [True] * 2


def test_an_attacks_result_has_the_stun_paid_for_efforts():
    player = seated([model(alias="Bat")], [model(alias="Clown")]).press("ok ok b a a")
    player.load(1, *ONE_HIT).press("roll")
    assert {"Clown pays 1 Stun", "Bat pays 2 Stun"} <= set(player.lines)


def test_a_declined_offer_is_logged_by_its_name():
    ours = [model(alias="Bat", rank="Leader"), model("Daddy's Girrrl", alias="Harley")]
    player = seated(ours, [model()]).press("right ok").choose("Activate").press("next back")
    assert "Declined: Daddy's Girrrl" in last_logged(player)


def test_warden_counters_for_his_blocks_though_a_guard_takes_the_hits():
    player = Player()
    practice = {roster.name: roster for roster in rosters()}
    for name in ("The Vigil", "Poisoners"):  # the last one stored is side A
        store(player.box.files, compile_pack(practice[name], version_1_4()))
    player.load(*OPENING_FACES).press("next right next")
    while player.get("game", "phase") != "execute":
        player.press("roll" if "ROLL" in player.lines[7] else "next")
    place = [each.alias for each in practice["Poisoners"].models].index("Hemlock")
    assert player.press("right " * place + "ok").title == "Hemlock"
    assert "Target Warden" in player.choose("Attack").lines
    player.press("roll").load(4, 5, 6, 4, 4, 5, 1, 1).choose("Counter Attack").choose("Bodyguard")
    while player.game.under_way():
        player.press("next")
    assert "Warden v Hemlock: 2 automatic hits" in [n for r in player.records() for n in r.notes]
