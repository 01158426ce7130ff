"""Draw the screens of the manual by pressing the simulator's buttons: `make pictures`."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from batbox.sim.box import SimulatedBox, seeded_entropy
from batbox.sim.speech import spoken

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images" / "playing"
SEED = 1
ZOOM = 2
BEZEL = 4
INK = (214, 238, 255)

# A game with numbered models. Each picture is of the screen after its presses.
SCRIPT = (
    ("home", ""),
    ("new-game", "next"),
    ("checklist", "next roll next ok"),
    ("lead", "next roll"),
    ("audacity", "next ok ok right ok"),
    ("board", "ok next ok ok ok ok next next next right right right next"),
    ("model", "right right right ok"),
    ("pass", "ok left right"),
    ("points", "a right"),
    ("melee", "ok roll menu right ok right right"),
    ("reroll", "roll right ok right"),
    ("menu", "roll next menu right"),
    ("log", "Log"),
    ("recount", "back" + " next" * 9),
    ("recovery", "next"),
)

SIDESHOW_V_DOCK_RATS = "next right ok right right ok left"

# A game with two starter crews. A word with a capital is the entry to turn to and push, and `on`
# gives default answers until the board shows.
FULL_SCRIPT = (
    ("full-new-game", SIDESHOW_V_DOCK_RATS),
    ("full-checklist", "next roll next"),
    ("full-lead", "next roll"),
    ("full-audacity", "next ok ok"),
    ("full-board", "ok ok next on"),
    ("full-menu", "ok right"),
    ("full-card", "Card"),
    ("full-rules", "ok right"),
    ("full-move", "back back Move right"),
    ("full-attack", "next on ok Attack right right ok left a b b"),
    ("full-why", "next right"),
    ("full-reaction", "next roll"),
    ("full-result", "ok next on"),
    ("full-cards", "a right"),
    ("full-corrections", "right ok ok left"),
    ("full-overrule", "back menu End"),
    ("full-recount", "ok next"),
    ("full-winner", "next on menu Last menu End ok next"),
)


def pictures() -> dict[str, Image.Image]:
    return play(SCRIPT) | play(FULL_SCRIPT)


def _press(box: SimulatedBox, word: str) -> None:
    for _ in range(40):
        lines = spoken(box.app.rows)
        if word == "on" and "actions" not in lines[-1]:
            picking = "Audacity" in lines[0]
            box.press(*["ok"] * 4 * picking, "roll" if "ROLL" in lines[-1] else "next")
        elif word == "on":
            return
        elif word.islower() or any(line.startswith("[" + word) for line in lines):
            box.press(word if word.islower() else "ok")
            return
        else:
            box.press("right")
    raise LookupError(f"'{word}' leads nowhere from {lines}")


def follow(box: SimulatedBox, presses: str) -> None:
    for word in presses.split():
        _press(box, word)


def play(script: Sequence[tuple[str, str]]) -> dict[str, Image.Image]:
    box, drawn = SimulatedBox(entropy=seeded_entropy(SEED)), {}
    for name, presses in script:
        follow(box, presses)
        box.wait(5200)  # for any banner to go
        screen = Image.frombytes("P", (128, 64), b"".join(box.pixels()))
        framed = Image.new("P", (128 + 2 * BEZEL, 64 + 2 * BEZEL))
        framed.paste(screen, (BEZEL, BEZEL))
        framed.putpalette((0, 0, 0, *INK))
        drawn[name] = framed.resize((ZOOM * framed.width, ZOOM * framed.height))
    return drawn


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures().items():
        picture.save(FOLDER / f"{name}.png", optimize=True)
