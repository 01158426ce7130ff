"""The bundled missions against the booklet. The expected values are typed from its pages."""

import pytest

from batbox.missions import catalogue, core

# Every heading under Special rules or Villain events, with a test's kind, difficulty and skill.
HEADINGS = {
    "Assault on Wayne Manor": """Resurrection; Talon; Prisoner; Extra reinforcement tokens;
        Open the first passage; Open the second passage; Bat-armor; T-Rex on guard;
        Release an Owl prisoner: thought 3; Bat-Robots;
        Erase the data about the Court of Owls: thought 3; Activate the Bat-Robots;
        Equipped with Bat-armor; Recover Ergot's Mask: manipulation 3;
        Destroy the Manor: manipulation 3""",
    "Party Crashers": """Find a clue: thought 3 +investigation; Discover the Batcave;
        New way in: manipulation 3; Hostages; Strategic withdrawal: thought 3""",
    "Burglary at Wayne Manor": """Pillage: manipulation 3;
        Increase the mansion's security level: thought 3 +hacking;
        Decrease the mansion's security level: thought 3; Bat-Robots; Activate the Bat-Robots;
        New reinforcements; Additional armaments""",
    "Jungle Madness": """Creepers; Fertilize a Propagation Stack; Unnatural symbiosis: thought 3;
        Plant a Propagation Stack: manipulation 3; Circle of life;
        Destroy a Propagation Stack: manipulation 5; Entering and leaving the Batcave;
        Enable Batcave defenses: automatic; Activate a Defense Turret; Defense Turrets""",
    "Batcave Blitz": """Fear gas; Come to me, my penguins; Deadly gas; Inject Venom;
        Inject enhanced Venom; Against the odds; Recover the enhanced Venom: automatic;
        Defuse sophisticated bomb: thought 6 +hacking; Disable the malware: thought 6 +hacking;
        Activate a Defense Turret; Activate Batcave defenses; Bat-Robots; Activate Bat-Robots;
        Defense Turrets; Activate T-Rex; T-Rex""",
    "Demon Relics": """Rebirth of the Demon; Ra's Al Ghul; Demon relics;
        Recover a relic: manipulation or thought 3; Relics; Garuda's Talons; Belphegor's Scepter;
        Scales of Eons; Thousand Night's Thurible; Mask of Serenity; Transmitter: automatic;
        A colony of bats""",
    "Chaos in the Batcave": """Batcave security protocol; Controller of the Batmobile;
        Control of the Batcave's security systems; Elevator; Defense Towers; Bat-Robots;
        Disable a Bat-Robot; Disable the Defense Towers;
        Regain control of the Batcave: thought 6 +hacking;
        Hack the security system: thought 3 +hacking; Batmobile under repair;
        Activating the elevator; Activation of a tower; Activation of a Bat-Robot;
        Vehicle action""",
}
# The last turn and its side, the miniatures on each tile of the river, and each event's points.
FIGURES = {
    "Assault on Wayne Manor": (8, "villain", "313-313", [3, 2]),
    "Party Crashers": (6, "villain", "441-414", [3]),
    "Burglary at Wayne Manor": (8, "villain", "331-333", [2]),
    "Jungle Madness": (6, "heroes", "341-433", [4, 0]),
    "Batcave Blitz": (6, "heroes", "141-4141", [4, 4, 4, 4]),
    "Demon Relics": (6, "villain", "43-1441", [5, 3]),
    "Chaos in the Batcave": (8, "heroes", "44-4414", [3, 3]),
}
MISSIONS = {each.document["name"]: each.mission(core.bundled()) for each in catalogue.booklet()}


def own_rules(name):
    return MISSIONS[name].rules[: -len(core.shared().rules)]


@pytest.mark.parametrize("name", HEADINGS)
def test_every_heading_is_applied_or_shown_with_its_test(name):
    found = {end.rule: "" for end in MISSIONS[name].verdict.ends_early}
    for rule in own_rules(name):
        if rule.text or "do" in rule.fields:
            found |= dict.fromkeys(rule.covers, "")
            found[rule.name] = rule.fields.get("test", "").lower().rstrip(". ")
    wanted = dict(heading.strip().partition(": ")[::2] for heading in HEADINGS[name].split(";"))
    assert {heading: found.get(heading) for heading in wanted} == wanted


@pytest.mark.parametrize("name", HEADINGS)
def test_every_rule_that_waits_to_be_used_is_used(name):
    rules, used = own_rules(name), set()
    for verb, _, *arguments in (each for rule in rules for each in rule.fields.get("do", ())):
        if verb in ("use", "offer", "choose"):
            used.update(arguments[0] if verb == "choose" else arguments)
    assert used == {number for number, rule in enumerate(rules) if rule.when == ("used",)}


@pytest.mark.parametrize("name", FIGURES)
def test_the_turns_river_and_events_are_the_booklets(name):
    mission = MISSIONS[name]
    river = "".join("-" if tile.name == "Event" else str(tile.size or 1) for tile in mission.river)
    events = [rule.fields["do"][0] for rule in mission.rules if rule.when == ("event",)]
    points = [first[2] if first[0] == "reinforce" else 0 for first in events]
    assert (mission.last_turn, mission.ends_after, river, points) == FIGURES[name]
    assert mission.first == ("villain" if name == "Jungle Madness" else "heroes")
