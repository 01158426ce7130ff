"""The four practice crews that a box holds from its first flash."""

from importlib import resources


def crew_files() -> dict[str, str]:
    """The text of each crew file, by its file name."""
    files = sorted(resources.files(__package__).joinpath("crews").iterdir(), key=lambda f: f.name)
    return {file.name: file.read_text("utf-8") for file in files}
