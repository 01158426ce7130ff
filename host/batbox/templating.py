"""Jinja, set up alike for the web app, the battle report and the crew sheet."""

import jinja2


def templates(package: str) -> jinja2.Environment:
    """Those in the package's `templates` folder. Values are escaped, and a missing one raises."""
    return jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
