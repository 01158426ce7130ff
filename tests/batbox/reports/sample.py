"""A short game with one of everything that a report marks."""

from tests.link_rig import journal


def sample(id="c0ffee", name="Batman", finished=True):
    start = [["game", "level", 0, "rounds"], ["A", "name", 0, name], ["B", "name", 0, "Joker"]]
    end = [["game", "over", 0, "Joker conceded"], ["game", "winner", 0, "A"]]
    records = [
        {"label": "New game", "changes": [*start, ["game", "round", 0, 1]]},
        {"label": "Take the Lead", "dice": [["A", [5], 1], ["B", [2], 0]], "marks": ["hand"]},
        {
            "label": "Joker Audacity",
            "secret": "B",
            "answers": [["audacity", "B", ["B7"]]],
            "changes": [["B", "picks", 0, ["B7"]]],
        },
        {"label": "Melee", "dice": [["attack", [6, 1, 4], 5]], "notes": ["2 hits"]},
        {"label": "Melee", "marks": ["undo"], "reverts": 4},
        {"label": f"{name}: +3 VP", "changes": [["A", "vp", 0, 3]], "marks": ["correction"]},
        {"label": "Recount", "changes": [["game", "round", 1, 2]], "marks": ["override"]},
        {"label": "Coin", "dice": [["coin", [2], 0]], "later": "kept"},
        {"label": "Concede", "changes": end},
    ]
    return journal(id, *records[: None if finished else -1], started=1_800_000_000)


# Two hits land for 3 Injury and 2 Stun, on a target that made one Effort.
BLOW = {
    "label": "Bat attacks",
    "action": ["attack.declare", "A1"],
    "answers": [
        ["aim", "A", [0, 0, [["B1", 1]]]],
        ["attack", "A", [6, 1, 5, 1, 2], 6],
        ["reroll", "A", [2], 6],
    ],
    "dice": [["attack", [6, 2], 1], ["strength", [5], 1], ["defense", [1, 2], 0]],
    "changes": [["B1", "stun", 0, 3], ["B1", "injury", 0, 3], ["B1", "ko", 0, 1]],
    "efforts": [["B1", 1, 1]],
    "notes": ["Bat v Thug: 2 hits", "Thug takes 3 Injury, 2 Stun"],
}


def fight(id, *records, winner="", vp=(0, 0), crew="Vigil", card="The Bat", **header):
    """A full-level game of one model a side. With a `winner`, it is finished."""
    start = {("game", "level"): "full", ("game", "round"): 1, ("A", "name"): crew}
    start |= {("B", "name"): "Gang", ("A1", "name"): "Bat", ("B1", "name"): "Thug"}
    end = {("game", "over"): "Time", ("game", "winner"): winner}
    end |= {("A", "vp"): vp[0], ("B", "vp"): vp[1]}
    first, last = ({"changes": [[*at, 0, new] for at, new in s.items()]} for s in (start, end))
    profiles = [{"models": [{"alias": alias}]} for alias in (card, "Big Thug")]
    return journal(id, first, *records, *[last] * bool(winner), profiles=profiles, **header)
