"""What all HTML pages share: the Jinja environment, `base.html` and `base.css`."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from autograder.report.text import clip, clip_lines, count, format_points, printable

_TEMPLATES = Path(__file__).with_name("templates")


@cache
def environment(*extra_template_dirs: Path | str) -> Environment:
    """An autoescaping environment that compiles each template once.

    A page may extend `base.html` (blocks `title`, `policy`, `style` and `body`), or include
    `base.css`, whose rules hold inside an element of class `linkdeck`.
    """
    found = Environment(
        loader=FileSystemLoader([*extra_template_dirs, _TEMPLATES]),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    found.filters.update(
        clip=clip, clip_lines=clip_lines, counted=count, points=format_points, printable=printable
    )
    return found
