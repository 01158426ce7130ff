import io

from batrules.formats.lines import compact, seal
from batrules.formats.packs import Pack

SHORT, LONG = 100, 200  # bytes in a line
PARTS = [
    seal(compact(letter * (size - 12)))
    for letter, size in zip("abcd", [SHORT] * 3 + [LONG], strict=True)
]
A, B, C, D = range(0, 4 * SHORT, SHORT)


def opened(read, parts=PARTS):
    """A pack that may keep three short lines. `read` gets the offset of each that it reads."""
    index = {"names": [], "hooks": [], "offsets": [], "cards": []}
    head = seal(compact({"format": 3})) + seal(compact(index))
    file = io.BytesIO(head + b"".join(parts))

    def line_at(offset):
        read.extend([offset - len(head)] if offset >= len(head) else [])
        file.seek(offset)
        return file.readline()

    return Pack(line_at, 3 * SHORT)


def reads_for(*offsets):
    """Which of these the pack has to read from its file."""
    read = []
    pack = opened(read)
    assert [pack.part(at)[0] for at in offsets] == ["abcd"[at // SHORT] for at in offsets]
    return read


def test_what_fits_is_read_once():
    assert reads_for(A, B, C, A, B, C) == [A, B, C]


def test_a_long_line_takes_the_room_of_the_two_that_were_used_longest_ago():
    assert reads_for(A, B, C, A, D, A, C) == [A, B, C, D, C]


def test_two_packs_share_their_room_and_keep_their_own_lines():
    read = []
    ours, theirs = opened(read), opened(read, PARTS[2::-1])
    ours.share(theirs)
    for _ in range(2):
        assert [ours.part(at)[0] for at in (A, B, C, D)] == list("abcd")
        assert theirs.part(A)[0] == "c"
    assert read == [A, B, C, D, A]
