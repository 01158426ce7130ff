"""The crew builder and the odds as a person uses them, in Chromium."""

import tomllib

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from batbox.cli import main
from batbox.web.server.guard import Role
from tests.batbox.web.test_journey import Devices, says, tap

PATIENT = {"timeout": 15_000}
SKILLS = "willpower = 6\nendurance = 2\nmovement = 10\nattack = 3\nstrength = 4\ndefense = 3"
PACK = f"""
format = 1
name = "yard"

[[equipment]]
name = "Spare Clip"
funding = 100
ammunition = 1

[[characters]]
alias = "Gunner"
ranks = ["Leader"]
affiliations = ["Yard", "Wharf"]
reputation = 50
weapons = [
    {{ name = "Club", stun = 1 }},
    {{ name = "Pistol", injury = 1, rof = 2, ammo = 2 }},
    {{ name = "Rifle", injury = 1, rof = 1, ammo = 1 }},
]
{SKILLS}
""" + "".join(
    f"""
[[characters]]
id = "{id}"
alias = "Twin"
name = "{name}"
ranks = ["Henchman"]
affiliations = ["Yard"]
reputation = 20
traits = ["Hardened"]
{SKILLS}
"""
    for id, name in [("first", "Ann"), ("second", "Bo"), ("third", "Bo")]
)


@pytest.fixture(params=["phone", pytest.param("desktop", marks=pytest.mark.soak)])
def devices(request, browser, guard, home):
    pack = home.with_name("yard.toml")
    pack.write_text(PACK)
    imported = CliRunner().invoke(main, ["cards", "import", str(pack)])
    assert imported.exit_code == 0, imported.output
    devices = Devices(browser, guard, request.param)
    yield devices
    devices.close()


def new_crew(devices, boss="Skipper"):
    page = devices.open(Role.OWNER, "/crews/new")
    page.get_by_label(f"Pick {boss}").dblclick()
    says(page, "#models", boss)
    return page


def saved(home):
    [path] = (home / "crews").glob("*.toml")
    return tomllib.loads(path.read_text("utf-8"))


def test_a_name_is_saved_however_its_field_is_left(devices, home):
    page = new_crew(devices)
    page.get_by_label("Name").fill("Wharf Cats")
    tap(page, "Hire Deckhand")
    says(page, "#models", "Deckhand")
    assert saved(home)["name"] == "Wharf Cats"
    page.get_by_label("Name").fill(" ")
    tap(page, "Done")
    says(page, "#trouble", "needs a name")
    page.get_by_label("Reputation").fill("200")
    page.get_by_label("Name").fill("Night Shift")
    tap(page, "Done")
    says(page, ".list", "Night Shift")
    expect(page).to_have_title("Crews · batbox", **PATIENT)
    assert (saved(home)["name"], saved(home)["reputation"]) == ("Night Shift", 200)
    page.get_by_role("link", name="Night Shift").click()
    page.get_by_label("Name").fill("Day Shift")
    with page.expect_request(lambda request: request.method == "POST"):
        page.get_by_role("link", name="Odds").click()
    expect(page).to_have_title("Odds · batbox", **PATIENT)
    page.get_by_role("link", name="Crews").click()
    says(page, ".list", "Day Shift")


def test_nothing_is_done_twice_or_unasked(devices, home):
    page = new_crew(devices)
    page.get_by_label("Hire Deckhand").dblclick(delay=80)
    says(page, "#models", "Deckhand")
    tap(page, "Hire Lookout")
    says(page, "#models", "Lookout")
    assert len(saved(home)["models"]) == 3
    page.once("dialog", lambda asked: asked.dismiss())
    tap(page, "Delete crew")
    tap(page, "Dismiss Lookout")
    expect(page.locator("#models li")).to_have_count(2, **PATIENT)
    page.once("dialog", lambda asked: asked.accept())
    tap(page, "Delete crew")
    says(page, ".list", "No crews yet")
    tap(page, "Copy the starter crews")
    says(page, ".list", "Dock Rats")
    names = page.locator(".list b").all_inner_texts()
    tap(page, "Copy the starter crews")
    says(page, "[role=status]", "here already")
    assert page.locator(".list b").all_inner_texts() == names


def test_an_items_weapon_can_be_chosen_and_a_new_boss_brings_its_own_crew(devices, home):
    page = new_crew(devices, "Gunner")
    page.get_by_label("Equip Gunner").click()
    tap(page, "+ Spare Clip")
    says(page, "#models", "Spare Clip for Pistol")
    expect(page.get_by_role("button", name="Spare Clip to")).to_have_count(1)  # not the Club
    devices.look(page, "equip")
    tap(page, "Move Spare Clip to Rifle")
    says(page, "#models", "Spare Clip for Rifle")
    assert saved(home)["models"][0]["equipment"] == [{"item": "Spare Clip", "weapon": "Rifle"}]
    page.get_by_role("button", name="Lead ").click()
    page.get_by_label("Search cards").fill("Skipper")
    tap(page, "Hire Skipper")
    says(page, "#models", "Skipper")
    assert saved(home)["affiliation"] in ("Yard", "Wharf")
    tap(page, "Dismiss Gunner")
    says(page, "h1", "Dock Rats")
    says(page, "#budget", "Legal")


def test_an_old_loaded_goes_when_the_next_load_fails(devices, home):
    page = devices.open(Role.OWNER, "/crews")
    tap(page, "Copy the starter crews")
    tap(page, "Load into the box")
    says(page, "#loaded", "Loaded")
    (home / "crews" / page.get_by_label("Side A").input_value()).unlink()
    tap(page, "Load into the box")
    says(page, "#trouble", "no crew file")
    expect(page.locator("#loaded")).to_be_empty()
    devices.look(page, "load-failed", whole=False)


def test_the_odds_tell_namesakes_apart_speak_plainly_and_switch_a_reaction_on(devices):
    page = devices.open(Role.OWNER, "/odds")
    twins = page.locator("#target option", has_text="Twin").all_inner_texts()
    assert len(set(twins)) == 3
    assert "Twin, 20 Rep, Ann, Yard" in twins
    page.get_by_label("Attacker", exact=True).select_option(label="Gunner, 50 Rep")
    page.get_by_label("Target", exact=True).select_option(label="Twin, 20 Rep, Ann, Yard")
    page.get_by_label("Weapon").select_option("Rifle")
    says(page, "#fates", "Casualty 33.3%")  # both hit: an attack die on 3+, and Strength on 4+
    page.get_by_label("Twin: Hardened").check()
    says(page, "#fates", "Casualty 0%")  # one of the two Injury becomes Stun
    devices.look(page, "odds")
    page.get_by_label("Target", exact=True).select_option(label="Gunner, 50 Rep")
    says(page, "#fates", "Casualty 33.3%")
    for field, value, said in [
        ("Target's Stun", "7", "Gunner, the target: a card cannot hold more Stun"),
        ("Target's Injury", "2", "Gunner, the target: with 2 Injury it is already a Casualty"),
        ("Enemies on target", "13", "Enemies on target should be a whole number from 0 to 12"),
    ]:
        page.get_by_label(field).fill(value)
        says(page, "#answer", said)
        assert not set("[=") & set(page.locator("#answer").inner_text())


def test_the_odds_switch_on_a_paid_toggle_of_the_attack_screen(devices, home):
    pack = home.with_name("medium.toml")
    card = 'alias = "Medium"\nranks = ["Henchman"]\naffiliations = ["Yard"]\nreputation = 20'
    skills = SKILLS.replace("willpower = 6", "willpower = 1")  # so it can pay for no Effort
    pack.write_text(
        f'format = 1\nname = "medium"\n[[characters]]\n{card}\ntraits = ["Soul Voices"]\n{skills}'
    )
    assert CliRunner().invoke(main, ["cards", "import", str(pack)]).exit_code == 0
    page = devices.open(Role.OWNER, "/odds")
    page.get_by_label("Attacker", exact=True).select_option(label="Medium, 20 Rep")
    page.get_by_label("Target", exact=True).select_option(label="Gunner, 50 Rep")
    page.get_by_label("Attacker's Effort").fill("2")
    says(page, "#answer", "it can make no Effort here")
    page.get_by_label("Medium: Soul Voices").check()
    says(page, "#answer", "5 attack dice")  # its own 3, and one for each free Effort
    page.get_by_label("Medium: Soul Voices").uncheck()
    says(page, "#answer", "3 attack dice")
