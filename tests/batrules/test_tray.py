import pytest

from batrules import tray
from batrules.draft import Refused
from tests.batrules.driver import Driver


def thrown(name, numbers, faces):
    driver = Driver()
    driver.do("tray.roll", name, numbers)
    driver.answer(faces)
    return driver


@pytest.mark.parametrize(
    ("name", "numbers", "faces", "result"),
    [
        ("D6", [3, 0], [2, 3, 6], "Total: 11"),
        ("D6", [2, 4], [2, 3], "0 hits, on 4+"),  # the rulebook's: a 2 and a 3 do not make a 5
        ("D6", [3, 4], [4, 3, 6], "2 hits, on 4+"),
        ("Coin", [], [1], "Heads"),
        ("Coin", [], [2], "Tails"),
        ("Pick one", [20], [17], "Result: 17"),
        ("Skill roll", [6, 3], [4, 6, 2], "Passed, 6 against 6"),
        ("Skill roll", [6, 3], [4, 6, 3], "Failed, 7 against 6"),
        ("Opposed roll", [7, 3], [4, 1, 3], "Failed, 7 against 7"),
        ("Opposed roll", [7, 3], [4, 1, 4], "Passed, 8 against 7"),
    ],
)
def test_what_a_throw_comes_to(name, numbers, faces, result):
    assert thrown(name, numbers, faces).last.notes == [result]


def test_a_d3_is_a_halved_d6():
    results = [thrown("D3", [], [face]).last.notes[0] for face in range(1, 7)]
    assert results == [f"D3: {n}" for n in (1, 1, 2, 2, 3, 3)]


def test_a_reroll_stands_even_when_it_is_worse():
    driver = thrown("D6", [3, 0], [5, 4, 3])
    driver.do("tray.reroll", [0, 2])
    assert driver.answer([1, 2]).dice == [["plain", [1, 4, 2], 0]]


def test_no_die_is_rerolled_twice_in_one_throw():
    driver = thrown("D6", [2, 0], [1, 1])
    driver.do("tray.reroll", [0])
    driver.answer([2])
    with pytest.raises(Refused):
        driver.do("tray.reroll", [0, 1])
    driver.do("tray.reroll", [1])
    assert driver.answer([6]).notes == ["Total: 8"]
    driver.do("tray.roll", "D6", [2, 0])
    driver.answer([3, 3])
    assert not driver.get("tray", "rerolled")


def test_each_kind_of_throw_remembers_its_numbers():
    driver = thrown("D6", [2, 5], [1, 1])
    driver.do("tray.roll", "Coin", [])
    driver.answer([1])
    assert tray.throw(driver.game, "D6").numbers == [2, 5]
