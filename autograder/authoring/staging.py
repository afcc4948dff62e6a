"""An assignment's optional staging script, `solution/NAME/staging.py`, run on the solution."""

import random
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

from autograder.course.examples import Example
from autograder.course.given import crash_in_course, trusted_module
from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.files import read_text


class Staging:
    """Each function of the script takes the solution, as a module, for its first argument."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        path = assignment.staff / "staging.py"
        self._script = vars(trusted_module(read_text(path), path)) if path.is_file() else {}
        others = tuple(assignment.modules_beside(assignment.solution).items())
        self.solution: ModuleType = trusted_module(
            read_text(assignment.solution), assignment.solution, others
        )

    def examples(self) -> list[Example]:
        if "examples" not in self._script:
            return []
        seed = self._assignment.settings.public_seed
        return self._guarded(lambda: list(self._script["examples"](self.solution, seed)))  # type: ignore[no-any-return]

    def hidden_seeds(self, chance: random.Random) -> list[int]:
        """As many fresh seeds as course.toml has, picked by the script if it can."""
        if "hidden_seeds" not in self._script:
            return [chance.randrange(10**8, 10**9) for _ in self._assignment.settings.hidden_seeds]
        return self._guarded(lambda: list(self._script["hidden_seeds"](self.solution, chance)))  # type: ignore[no-any-return]

    def helpers(self) -> dict[str, Callable[..., Any]]:
        """The script's own functions, for the handout."""
        own = self._script.get("__name__")
        return {
            name: partial(value, self.solution)
            for name, value in self._script.items()
            if callable(value) and getattr(value, "__module__", None) == own
        }

    def _guarded(self, work: Callable[[], Any]) -> Any:
        state = random.getstate()
        try:
            return work()
        except UserError:
            raise
        except (Exception, SystemExit) as error:
            raise crash_in_course(error, self._assignment.solution.parent) from error
        finally:
            random.setstate(state)
