"""Advice that was written for the commands, as a page gives it: naming the Box page's buttons."""

import re

_BUTTONS = {
    "sync": "Sync",
    "backup": "Back up",
    "restore": "Restore",
    "flash": "Update firmware",
    "doctor": "Check",
    "status": "Free",  # named only for how much flash is
}

# In order. What is left of `batbox NAME` afterwards becomes the name of its button.
_REWORDED = {
    r"`--now` does not wait\.": "",
    r"(BOOTSEL held,? and) run (`batbox flash`|the command)( again)?": r"\1 press “Install”{where}",
    r"(flash_nuke\.uf2, and) run `batbox flash`( again)?": r"\1 press “Install”{where}",
    r"Install it with `batbox flash`": "Press “Install firmware”{where}",
    r"(run|repeat) the command( again)?": "try again",
    r"Run the command again": "Try again",
    r"Choose one, as in `--drive .*`": "Unplug all but one",
    r"Run `udisksctl .*`--drive`": "Open the drive RPI-RP2 in your file manager, and try again",
    r"give `--micropython FILE`": "choose it under “If this laptop is offline”",
    r", and leave out --port to find it": "",
    r"If that is the simulator, start it with `batbox sim`\.": "",
    r"Name a file that `batbox backup` wrote, or a game exported with `--format log`": (
        "Choose a file that “Back up” gave you, or a game's log"
    ),
    r"restore it by its id": "send it back from the archive",
    r", or `batbox demo`": "",
    r"--reputation sets another": "open the crew to set another",
    r"Try `batbox cards search`": "Check its spelling",
    r'(one side unnamed) with ""': r"\1",
    r"See `batbox games list`": "See the Games page",
    r"see `batbox games show \S+`": "see its report under Games",
    r"\bRun (?=`batbox (sync|flash|doctor)`)": "Press ",
    r"\brun (?=`batbox (sync|flash|doctor)`)": "press ",
    **{f"`batbox {name}`": f"“{button}”{{where}}" for name, button in _BUTTONS.items()},
}


def on_the_box_page(text: str) -> str:
    return _reworded(text, "")


def on_another_page(text: str) -> str:
    return _reworded(text, " on the laptop's Box page")


def _reworded(text: str, where: str) -> str:
    for pattern, words in _REWORDED.items():
        text = re.sub(pattern, words.format(where=where), text)
    return text.strip()
