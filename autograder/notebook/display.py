"""A Result that shows itself when it is printed, or is the last line of a cell."""

from autograder.report.terminal.report import render_text
from autograder.result import Result


class DisplayedResult(Result, frozen=True):
    def __repr__(self) -> str:
        return render_text(self).partition("\n\n")[0].rstrip()  # the score, and what to do next

    def __str__(self) -> str:
        return render_text(self).rstrip()

    def _repr_html_(self) -> str:
        from autograder.report.html.report import render_fragment  # Jinja is slow to import

        return render_fragment(self)
