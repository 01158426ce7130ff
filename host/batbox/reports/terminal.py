"""Games as plain lines of text."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple

from rich.cells import cell_len

from batbox.archive import Entry
from batbox.archive.journal import Journal, final_state
from batbox.archive.summary import rulebook_name
from batbox.reports import story, wording
from batbox.reports.history import History, Results
from batrules.game import Game


def game_table(entries: list[Entry]) -> Iterator[str]:
    rows = [("ID", "Played", "Game", "Result", "")]
    for entry in entries:
        game = entry.summary
        remarks = ", ".join(["demo"] * entry.demo + ["has problems"] * bool(game.problems))
        played = wording.played(entry)
        rows.append((entry.id, played, wording.title(game), wording.result(game), remarks))
    return _aligned(rows)


def history_lines(history: History) -> Iterator[str]:
    yield wording.coverage(history.finished, history.unfinished, history.demos_left_out)
    if history.demos_left_out:
        yield "Add --demos to count demos too."
    sides, models = ("VP for", "VP against"), ("Dealt", "Taken", "Casualty")
    tables: list[tuple[str, tuple[str, ...], Sequence[Results]]] = [
        ("Player", sides, history.players),
        ("Crew", sides, history.crews),
        ("Model", models, history.models),
    ]
    for title, more, results in tables:
        if results:
            rows = [tuple(map(str, astuple(row))) for row in results]
            yield ""
            yield from _aligned([(title, "Games", "Won", "Drawn", "Lost", *more), *rows], 1)
    if history.unnamed:
        yield ""
        lacking = wording.counted(history.unnamed, "game")
        yield f"Players are not named in {lacking}: see `batbox stats players --help`."
    yield ""
    yield f"The box's own dice: {history.dice.dice:,} rolled"
    yield from _aligned([("Face", *"123456"), ("Times", *map(str, history.dice.faces))], 1)
    yield history.dice.text
    for box, dice in history.boxes.items() if len(history.boxes) > 1 else ():
        yield f"  Box {box}: {dice.verdict}, {dice.dice:,} rolled"


def _aligned(rows: Sequence[Sequence[str]], numbers_from: int = 99) -> Iterator[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for place, (cell, width) in enumerate(zip(row, widths, strict=True)):
            gap = " " * (width - cell_len(cell))
            cells.append(cell + gap if place < numbers_from else gap + cell)
        yield "  ".join(cells).rstrip()


def game_log(entry: Entry, journal: Journal) -> Iterator[str]:
    game = entry.summary
    yield wording.title(game)
    yield wording.result(game) + (f" ({game.over})" if game.over else "")
    facts = [f"Game {entry.id}", f"played {wording.played(entry)}", wording.clock(game.seconds)]
    state = final_state(journal)
    facts += [rulebook_name(state), "demo" * entry.demo]
    yield ", ".join(filter(None, facts))
    if game.mission:
        yield from _counters(state)
    for round in story.rounds(journal):
        yield ""
        yield wording.round_title(round.number, game)
        for step in round.steps:
            yield from _step(step)


def _counters(state: Game) -> Iterator[str]:
    from batbox.missions.standing import standing  # loads the rules, which other games do without

    if (mission := standing(state)) and mission.counters:
        yield ", ".join(f"{name} {count}" for name, count in mission.counters.items())


def _step(step: story.Step) -> Iterator[str]:
    margin = f"{step.number:>5}  {wording.clock(step.seconds)}  "
    score = "  (VP {}-{})".format(*step.vp) if step.scored and not step.undone else ""
    marks = "".join(f"  [{mark}]" for mark in step.marks + ["undone"] * step.undone)
    yield f"{margin}{step.label}{score}{marks}"
    dice = [" | ".join(map(str, step.dice))] if step.dice else []
    for line in dice + step.notes:
        yield f"{' ' * len(margin)}  {line}"
