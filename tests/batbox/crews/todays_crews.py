"""A legal 350-Rep list with a legal deck for each crew of today's cards."""

from batbox.crews.crew import Crew, Hire, Pick
from tests.batbox.crews.hiring_hall import todays_library

# The ids of its models, the Boss first, and of its objective cards.
_LISTS = {
    "Cults": (
        (751, 754, 755, 760, 758, 759, 753, 761, 756, 752, 757, 762),
        (1, 3, 4, 9, 12, 189, 308, 309, 310, 311, 312, 435, 439, 440),
    ),
    "Doom Patrol": (
        (526, 528, 529, 530, 527),
        (1, 2, 4, 5, 6, 8, 9, 10, 13, 243, 244, 245, 246, 247, 250, 251),
    ),
    "Harley Quinn & Friends": (
        (814, 410, 729, 496, 728, 730, 774, 564, 726, 775),
        (3, 4, 9, 10, 11, 13, 24, 75, 77, 78, 80, 86, 413, 414, 415),
    ),
    "Joker": (
        (683, 684, 685, 691, 472, 745, 418, 155, 405, 692, 194),
        (4, 5, 9, 10, 11, 12, 27, 28, 31, 32, 35, 187, 405, 408),
    ),
    "Law Forces": (
        (724, 711, 483, 871, 779, 536, 542),
        (2, 3, 4, 6, 7, 10, 11, 15, 17, 18, 20, 21, 22, 304, 402, 403),
    ),
    "League of Assassins": (
        (466, 845, 463, 556, 557, 437, 554, 462, 460),
        (2, 3, 4, 5, 9, 10, 12, 13, 53, 55, 58, 65, 410, 412, 462),
    ),
    "Mr. Freeze": (
        (811, 738, 736, 737, 675, 677),
        (3, 4, 5, 6, 7, 8, 10, 13, 226, 227, 456, 457, 459, 465),
    ),
    "Organized Crime": (
        (274, 717, 719, 628, 196, 400, 635, 326, 401, 722),
        (1, 2, 8, 9, 12, 199, 200, 201, 203, 204, 205, 443, 445, 447),
    ),
    "Penguin": (
        (849, 445, 440, 442, 654, 232, 444, 525, 660, 524, 653, 443),
        (1, 2, 3, 4, 8, 9, 10, 12, 13, 211, 213, 214, 215, 216, 218, 450, 452),
    ),
    "Riddler": (
        (839, 612, 840, 741, 742, 424, 614, 251, 352, 740),
        (2, 3, 5, 8, 9, 12, 119, 124, 125, 127, 128, 131, 424),
    ),
    "Royal Flush Gang": ((828, 830, 832, 833, 831, 834, 547, 548), range(349, 401)),
    "Scarecrow": (
        (785, 786, 789, 792, 821, 788, 791, 790, 802),
        (1, 2, 6, 11, 12, 109, 315, 316, 317, 318, 319, 323, 324, 326),
    ),
    "Soldiers of Fortune": (
        (768, 455, 208, 585, 799, 306, 476),
        (1, 2, 3, 4, 7, 10, 11, 12, 13, 95, 97, 98, 101, 102, 104, 417, 419),
    ),
    "Suicide Squad": (
        (835, 285, 695, 836, 696, 837, 174, 701, 699),
        (1, 2, 3, 5, 7, 10, 11, 12, 267, 269, 271, 272, 274, 332),
    ),
    "The Batman Who Laughs": (
        (580, 810, 578, 397, 810, 581),
        (1, 4, 6, 7, 10, 11, 22, 284, 287, 288, 289, 292, 293, 294),
    ),
    "The Big Bang Theory": (
        (591, 592, 595, 596, 594, 593),
        (1, 4, 7, 8, 9, 11, 13, 138, 139, 140, 141, 142, 144, 146, 147, 148, 150),
    ),
    "The Court of Owls": (
        (615, 150, 226, 617, 339, 112, 305),
        (1, 2, 3, 6, 7, 9, 12, 174, 175, 176, 177, 179, 181, 183, 430, 433),
    ),
    "Two-Face": (
        (766, 604, 600, 603, 731, 732, 602, 605),
        (1, 2, 4, 7, 8, 9, 12, 13, 155, 156, 157, 158, 160, 162, 165, 167),
    ),
    "Vigilantes": (
        (846, 879, 818, 865, 575, 531, 706, 576),
        (1, 2, 3, 6, 7, 8, 9, 11, 234, 236, 238, 241, 336),
    ),
    "Watchmen": (
        (448, 532, 452, 450, 451, 449),
        (1, 6, 7, 9, 11, 276, 278, 279, 282, 283, 343, 345, 346),
    ),
}
CREWS = tuple(_LISTS)


def todays_crew(affiliation: str) -> Crew:
    models, cards = _LISTS[affiliation]
    eternal = any(c.eternal for c in todays_library().affiliations if c.name == affiliation)
    return Crew(
        affiliation, hires(*models), 350, 0, affiliation, eternal=eternal, deck=picks(*cards)
    )


def hires(*ids: int) -> tuple[Hire, ...]:
    return tuple(Hire(todays_library().character(id)) for id in ids)


def picks(*ids: int) -> tuple[Pick, ...]:
    cards = {card.id: card for card in todays_library().objectives}
    return tuple(Pick((cards[id],), cards[id].copies) for id in ids)
