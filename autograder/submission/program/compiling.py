"""Compiling statements for a worker, and reading what the compiled code mentions."""

import __future__

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType

from autograder.submission.program.counting import count_steps
from autograder.submission.program.parsing import parse

# Annotations are never evaluated, so none can break a program, whichever Python grades it.
_FLAGS = __future__.annotations.compiler_flag


def compile_counted(statements: list[ast.stmt], file: str) -> CodeType:
    """Changes the statements. Raises SyntaxError for what only the compiler refuses."""
    module = ast.Module(statements, type_ignores=[])
    count_steps(module)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            code: CodeType = compile(module, file, "exec", _FLAGS, dont_inherit=True, optimize=0)
            return code
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error) or "too deeply nested") from error


@lru_cache(maxsize=1000)
def compile_given(text: str, line: int, file: str) -> CodeType:
    """Given code is half of a file, and most of a class have it on the same lines."""
    return compile_counted(parse("\n" * (line - 1) + text)[0], file)


def compile_failure(name: str | None, message: str) -> CodeType:
    """Stands in for a definition, or else a module, that does not parse: using it says why."""
    failure = f"raise SyntaxError({message!r})"
    source = f"def {name}(*_, **__): {failure}" if name else failure
    return compile(source, "<unreadable>", "exec")


def names_in(code: CodeType) -> set[str]:
    """The globals and attributes that the code, or any function inside it, mentions."""
    return {name for part in _with_inner(code) for name in part.co_names}


def _with_inner(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_inner(constant)
