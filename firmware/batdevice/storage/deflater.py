"""A DEFLATE compressor (RFC 1951), since the Pico's MicroPython can only inflate."""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

WINDOW = 8192
_SHORTEST, _LONGEST = 4, 258  # of a match
_TRIES = 16  # along each chain: more is slower, and hardly smaller
_GOOD = 32  # a shorter match gives way to a longer one that starts a byte later
_FEED = 256

# The bits in each symbol's Huffman code, as a hex digit. They were fitted to played games, and
# suit JSON better than the RFC's fixed code does. Each stream carries them, so they may change.
_SYMBOL_BITS = (
    b"eceeeeeeeeaeeeeeeeeeeeeeeeeeeeee5d6ceeebbcba5a7e76777778897edcebe7799aa9b9da99baae989baa"
    b"ece7b8e8e587757876b867667e666688a9dbeaeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"
    b"eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeece445555"
    b"64566566677889aabbccbe"
)
_DISTANCE_BITS = b"cabcaa78565555554444443434"
_END = 256


class Deflater:
    """For each stream: `start`, `add` its bytes, `finish`. No block is larger than the window."""

    def __init__(self) -> None:
        self._text = bytearray(WINDOW)
        # Chains of the places that share a hash, as offsets in the stream modulo 65,536. Only even
        # ones are kept, to halve the memory. A stale link is harmless: every match is compared.
        self._earlier = [array("H", range(2048)) for _ in range(2)]  # halves are easier to place
        self._latest = array("H", range(1024))
        self._symbols, self._distances = _codes(_SYMBOL_BITS), _codes(_DISTANCE_BITS)

    def release(self) -> None:
        """At once: MicroPython's collector can be held up by a stale pointer to this object."""
        self._text, self._earlier = bytearray(), []

    def start(self, write: Callable[[bytearray], object]) -> None:
        self._write = write
        self._base = 0  # the offset of `_text` in the stream
        self._chained = self._at = self._end = 0  # in `_text`
        self._output = bytearray()
        self._bits = self._count = 0
        self._put_tables()

    def add(self, data: bytes) -> None:
        text = memoryview(self._text)
        for start in range(0, len(data), _FEED):
            piece = data[start : start + _FEED]
            excess = self._end + len(piece) - WINDOW
            if excess > 0:
                text[: self._end - excess] = text[excess : self._end]
                self._base += excess
                self._chained -= excess
                self._at -= excess
                self._end -= excess
            text[self._end : self._end + len(piece)] = piece
            self._end += len(piece)
            self._encode(self._end - _LONGEST)

    def finish(self) -> None:
        self._encode(self._end)
        self._put(self._symbols[_END])
        self._put(7)
        self._write(self._output)

    def _encode(self, stop: int) -> None:
        """One long loop: MicroPython would take the frame of each large call from the heap."""
        text, latest, earlier, base = self._text, self._latest, self._earlier, self._base
        symbols, at, chained, end = self._symbols, self._at, self._chained, self._end
        while at < stop:
            best, found = _SHORTEST - 1, 0
            while chained < at < end - _SHORTEST:
                key, offset = _hash(text, chained), base + chained & 0xFFFF
                earlier[offset >> 12 & 1][offset >> 1 & 2047] = latest[key]
                latest[key] = offset
                chained += 2
            for place in range(at, at + 2):
                beat, most = best + place - at, min(_LONGEST, end - place) - 1
                if most <= beat:
                    break
                first, wanted = text[place], text[place + beat]
                for here in range(place, place + 2):
                    link, offset = latest[_hash(text, here)], base + here
                    for _ in range(_TRIES):
                        start = place - (offset - link & 0xFFFF)
                        if start < 0:
                            break
                        if text[start + beat] == wanted and text[start] == first and start != place:
                            length = 1
                            while length < most and text[start + length] == text[place + length]:
                                length += 1
                            if length > beat:
                                best = beat = length
                                found = place - start if place == at else 0
                                wanted = text[place + length]
                        link = earlier[link >> 12 & 1][link >> 1 & 2047]
                if not found or best >= _GOOD:
                    break
            if found:
                extra = _extra_bits(best - 3, 8)
                self._put(_joined(symbols[257 + 4 * extra + (best - 3 >> extra)], best - 3, extra))
                found -= 1
                extra = _extra_bits(found, 4)
                self._put(_joined(self._distances[2 * extra + (found >> extra)], found, extra))
                at += best
            else:
                self._put(symbols[text[at]])
                at += 1
        self._at, self._chained = at, chained
        if len(self._output) >= _FEED:
            self._write(self._output)
            self._output = bytearray()

    def _put_tables(self) -> None:
        """The head of a last block with its own codes, whose lengths take four bits each."""
        self._put(0b101 << 5 | 3)
        self._put(len(_SYMBOL_BITS) - 257 << 5 | 5)
        self._put(len(_DISTANCE_BITS) - 1 << 5 | 5)
        self._put(15 << 5 | 4)
        for bits in [0] * 3 + [4] * 16:
            self._put(bits << 5 | 3)
        lengths = _codes(b"4" * 16)
        for digit in _SYMBOL_BITS + _DISTANCE_BITS:
            self._put(lengths[_value(digit)])

    def _put(self, code: int) -> None:
        """A code is its bits, the first lowest, above five bits that say how many there are."""
        bits, count = self._bits | code >> 5 << self._count, self._count + (code & 31)
        while count >= 8:
            self._output.append(bits & 255)
            bits >>= 8
            count -= 8
        self._bits, self._count = bits, count


def _hash(text: bytearray, at: int) -> int:
    return (text[at] * 491 + text[at + 1] * 83 + text[at + 2] * 13 + text[at + 3]) & 1023


def _extra_bits(number: int, plain: int) -> int:
    """Numbers under `plain` have a symbol each. Others share one, and add this many low bits."""
    extra = 0
    while number >> extra >= plain:
        extra += 1
    return extra


def _joined(code: int, number: int, extra: int) -> int:
    return ((number & (1 << extra) - 1) << (code & 31) + 5) + code + extra


def _codes(digits: bytes) -> list[int]:
    """The canonical Huffman code with these lengths, in the form that `_put` takes."""
    codes, following = [0] * len(digits), 0
    for digit in b"123456789abcdef":
        symbol, length = digits.find(bytes([digit])), _value(digit)
        while symbol >= 0:
            for bit in range(length):
                codes[symbol] = codes[symbol] << 1 | following >> bit & 1
            codes[symbol] = codes[symbol] << 5 | length
            following += 1
            symbol = digits.find(bytes([digit]), symbol + 1)
        following <<= 1
    return codes


def _value(digit: int) -> int:
    return b"0123456789abcdef".find(bytes([digit]))
