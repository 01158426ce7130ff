"""No advice that can reach the Box page sends its reader to a terminal for what a button does."""

import ast
import re
from pathlib import Path

import pytest

import batbox
from batbox.web.server.buttons import on_another_page, on_the_box_page

SOURCES = ("link/*.py", "backup/*.py", "archive/*.py", "flash/installing/*.py", "reports/box_*.py")
TERMINAL = re.compile(r"`batbox |(?<!\w)--[a-z]|the command\b")
# Only a command's own options lead to these.
OF_THE_COMMANDS = (
    "--sha256",
    "`batbox serve` is already running",
    "Choose one, as in `--port",
    "A new Pico needs",
    "leave out --port or give --drive",
    "Leave out --port to find the box",
    "Name another file",
)


def texts(node):
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "X" for part in node.values)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):  # a docstring
        for child in ast.iter_child_nodes(node):
            yield from texts(child)


def test_every_message_that_names_a_command_is_reworded():
    paths = [path for each in SOURCES for path in Path(batbox.__file__).parent.glob(each)]
    every = [text for path in paths for text in texts(ast.parse(path.read_text("utf-8")))]
    naming = [text for text in every if TERMINAL.search(text)]
    assert len(naming) > 30
    left = [text for text in naming if TERMINAL.search(on_the_box_page(text))]
    assert [text for text in left if not any(own in text for own in OF_THE_COMMANDS)] == []


@pytest.mark.parametrize(
    ("advice", "worded"),
    [
        ("Run `batbox doctor`.", "Press “Check” on the laptop's Box page."),
        ("Run the command again.", "Try again."),
        (
            "Plug it in with BOOTSEL held, and run `batbox flash`.",
            "Plug it in with BOOTSEL held, and press “Install” on the laptop's Box page.",
        ),
    ],
)
def test_another_page_says_where_the_button_is(advice, worded):
    assert on_another_page(advice) == worded
