"""How soon the emulated box answers a press."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import median

from tests.board.emulated_box import Press
from tools.bench.evening import Evening
from tools.bench.figure import Figure, p99
from tools.bench.rig import Rig
from tools.bench.workloads import THE_THREE

WORKLOADS = THE_THREE
BETWEEN_FRAMES_MS = 45  # longer than a collection, which can fall within one
_LEAST_PIXELS = 8  # bytes: a shorter write is only a command
_MORE_IS_BETTER = ("presses_within_50_ms_percent", "led_frames_per_s")


def measure(rig: Rig) -> Iterator[Figure]:
    for prefix, evening in rig.evenings(WORKLOADS):
        for figure in figures(evening):
            yield figure.of(prefix)


def figures(evening: Evening) -> Iterator[Figure]:
    """Each is the worst game's."""
    for alike in zip(*(_of_a_game(game.presses) for game in evening.games), strict=True):
        worst = min if alike[0].name in _MORE_IS_BETTER else max
        yield worst(alike, key=lambda figure: figure.value)


def _of_a_game(presses: list[Press]) -> Iterator[Figure]:
    rolls = [press for press in presses if len(press.times("leds")) > 2]
    others = [press for press in presses if len(press.times("leds")) <= 2 and _drawing(press)]
    moves = [press for press in others if not press.times("program")]
    steps = [press for press in others if press.times("program")]

    yield from _slowest("press_to_pixels", moves, _first_frame, at_most=50)
    yield Figure("press_to_pixels_median_ms", median(map(_first_frame, moves)))
    quick = sum(_first_frame(press) <= 50 for press in moves)
    yield Figure("presses_within_50_ms_percent", 100 * quick / len(moves))
    yield from _slowest("step_to_pixels", steps, _first_frame, at_most=450)
    yield Figure("step_to_pixels_median_ms", median(map(_first_frame, steps)))
    yield Figure("any_press_to_last_pixel_p99_ms", p99(_drawing(press)[-1] for press in others))
    yield Figure("longest_wait_ms", max(_drawing(press)[-1] for press in others))

    started = [press for press in rolls if press.key == "roll"]
    yield from _slowest("roll_to_first_frame", started, _first_leds, at_most=50)
    yield Figure("any_throw_to_first_frame_p99_ms", p99(map(_first_leds, rolls)))
    yield from _slowest("roll_to_result", rolls, _landed, at_most=700)
    yield Figure("roll_to_result_median_ms", median(map(_landed, rolls)))
    frames = [press.times("leds") for press in rolls]
    rate = min(1000 * (len(times) - 1) / (times[-1] - times[0]) for times in frames)
    yield Figure("led_frames_per_s", rate, at_least=30)


def _slowest(
    name: str, presses: list[Press], ms: Callable[[Press], float], at_most: float
) -> Iterator[Figure]:
    """The target is for every press. The second figure shows how much is due to the early ones."""
    yield Figure(f"{name}_p99_ms", p99(map(ms, presses)), at_most=at_most)
    yield Figure(f"{name}_when_idle_p99_ms", p99(ms(each) for each in presses if not each.early))


def _drawing(press: Press) -> list[float]:
    writes = [event for event in press.events if event.kind == "screen"]
    return [event.ms - press.ms for event in writes if len(event.data) >= _LEAST_PIXELS]


def _first_frame(press: Press) -> float:
    times = _drawing(press)
    return next((a for a, b in pairwise(times) if b - a > BETWEEN_FRAMES_MS), times[-1])


def _landed(roll: Press) -> float:
    return max(roll.times("leds") + _drawing(roll))


def _first_leds(roll: Press) -> float:
    return roll.times("leds")[0]
