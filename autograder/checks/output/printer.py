"""The line that printed a text, and whether it can be blamed for the words."""

import re
from functools import cached_property
from typing import Any

from autograder.sandbox.messages import Reply
from autograder.sandbox.worker.tracing import PRINTED_LENGTH
from autograder.submission.program.program import Program


class Printer:
    def __init__(self, program: Program, reply: Reply, text: str) -> None:
        self.line = reply.printed.get(text.strip()[:PRINTED_LENGTH]) if text else None
        self._program, self._text = program, text

    def evidence(self, is_at_fault: bool = False) -> dict[str, Any]:
        if self.line is None:
            return {}
        line, seen_at = (self.line, None) if is_at_fault else (None, self.line)
        return {"line": line, "seen_at": seen_at, "remark": "this line printed it"}

    @property
    def leaves_a_template_bare(self) -> bool:
        """One that names a template and prints it as it is cannot be right."""
        return "{" in self._text and self._text in self._templates()

    @property
    def only_fills_in(self) -> bool:
        """Then any odd words came in a value, which another line may have made."""
        has_no_words = not re.search("['\"]", self._code)
        return has_no_words and ".format(" in self._code and bool(self._templates())

    @cached_property
    def _code(self) -> str:
        return self._program.submission.code_on(self.line)

    def _templates(self) -> list[str]:
        spec = self._program.spec
        named = map(vars(spec.module).get, re.findall(r"\w+", self._code))
        return [text for text in named if isinstance(text, str) and text in spec.templates]
