"""Turn the drawings in font.txt into the firmware's font: `python tools/font.py`."""

from pathlib import Path

DRAWINGS = Path(__file__).with_name("font.txt")
MODULE = Path(__file__).parents[1] / "firmware/batdevice/ui/font.py"
BYTES_A_LINE = 18  # three glyphs


def glyphs() -> list[bytes]:
    """Six columns each, the last one blank, with the top pixel in bit 0."""
    found = []
    for band in DRAWINGS.read_text(encoding="utf-8").split("\n\n"):
        _names, *lines = band.splitlines()
        rows = [line.split() for line in lines]
        for drawing in zip(*rows, strict=True):
            columns = zip(*drawing, strict=True)
            bits = [sum(1 << y for y, dot in enumerate(column) if dot == "#") for column in columns]
            found.append(bytes([*bits, 0]))
    return found


def source() -> str:
    columns = b"".join(glyphs())
    lines = [columns[at : at + BYTES_A_LINE] for at in range(0, len(columns), BYTES_A_LINE)]
    body = "".join('    b"{}"\n'.format("".join(f"\\x{n:02x}" for n in line)) for line in lines)
    summary = "Six columns for each of the codes 0x10 to 0x7f. Made from tools/font.txt."
    return f'"""{summary}"""\n\nCOLUMNS = (\n{body})\n'


if __name__ == "__main__":
    MODULE.write_text(source(), encoding="utf-8")
