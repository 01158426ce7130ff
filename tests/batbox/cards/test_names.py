import pytest

from batbox.cards.names import By, answers_to
from tests.batbox.crews.hiring_hall import card

PENGUIN = card(alias="The Penguin (New 52)", name="Oswald C. Cobblepot")


@pytest.mark.parametrize(
    ("name", "ways"),
    [
        ("the penguin, NEW 52", set(By)),
        ("The Penguin", {By.NAME, By.LOOSE_NAME, By.PART}),
        ("Oswald C Cobblepot", {By.NAME, By.LOOSE_NAME, By.PART}),
        ("Penguins", {By.LOOSE_NAME, By.PART}),
        ("Cobblepot", {By.PART}),
        ("Oswald", {By.PART}),
        ("C", set()),
        ("52", set()),
    ],
)
def test_each_way_of_naming_takes_in_the_stricter_ones(name, ways):
    assert {by for by in By if answers_to(PENGUIN, name, by)} == ways
