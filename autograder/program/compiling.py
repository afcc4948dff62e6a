"""Compiling statements with a step counted at every loop turn and every call."""

import __future__

import ast
import dis
import warnings
from collections.abc import Iterator
from types import CodeType

from autograder.worker.steps import STEPS

# Annotations are never evaluated, so none can break a program, whichever Python grades it.
_FLAGS = __future__.annotations.compiler_flag
_BODIES = (ast.For, ast.AsyncFor, ast.FunctionDef, ast.AsyncFunctionDef)
_LOOPING_EXPRESSIONS = (ast.Lambda, ast.comprehension)
_LEAVES = {ast.Name, ast.Constant, ast.Load, ast.Store}


def compile_counted(statements: list[ast.stmt], file: str) -> CodeType:
    """Changes the statements. Raises SyntaxError for what only the compiler refuses."""
    module = ast.Module(statements, type_ignores=[])
    for node in reversed(_every_node(module)):  # inner loops first
        if isinstance(node, _LOOPING_EXPRESSIONS):
            _count_in_expression(node)
        elif hasattr(node, "body"):
            _count_in_blocks(node)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            code: CodeType = compile(module, file, "exec", _FLAGS, dont_inherit=True, optimize=0)
            return code
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error) or "too deeply nested") from error


def compile_failure(name: str | None, message: str) -> CodeType:
    """Stands in for a definition, or else a module, that does not parse: using it says why."""
    failure = f"raise SyntaxError({message!r})"
    source = f"def {name}(*_, **__): {failure}" if name else failure
    return compile(source, "<unreadable>", "exec")


def is_docstring(node: ast.stmt) -> bool:
    is_constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_constant and isinstance(node.value.value, str)  # type: ignore[attr-defined]


def names_in(code: CodeType) -> set[str]:
    """The globals and attributes that the code, or any function inside it, mentions."""
    return {name for part in _with_inner(code) for name in part.co_names}


def numbers_in(code: CodeType) -> set[int]:
    instructions = (i for part in _with_inner(code) for i in dis.get_instructions(part))
    loaded = (i.argval for i in instructions if i.opname in ("LOAD_CONST", "LOAD_SMALL_INT"))
    return {value for value in loaded if type(value) is int}


def _with_inner(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_inner(constant)


def _every_node(root: ast.AST) -> list[ast.AST]:
    """As `ast.walk`, which would take most of the time of reading a program."""
    nodes = [root]
    for node in nodes:
        for field in node._fields:  # not vars(): IPython hangs a `parent` on shared nodes
            value = getattr(node, field, None)
            if type(value) is list:
                nodes += [item for item in value if isinstance(item, ast.AST)]
            elif type(value) not in _LEAVES and isinstance(value, ast.AST):
                nodes.append(value)
    return nodes


def _count_in_expression(node: ast.Lambda | ast.comprehension) -> None:
    if isinstance(node, ast.Lambda):
        node.body = ast.copy_location(ast.BoolOp(ast.And(), [_step(node), node.body]), node)
    else:
        node.ifs.insert(0, _step(node.iter))


def _count_in_blocks(node: ast.AST) -> None:
    """A step is one item taken from the worker's iterator. `for` takes it at a third of the cost
    of a call, so a `while` becomes a `for` over the steps, and a body starts with `for: break`."""
    if isinstance(node, _BODIES) or (isinstance(node, ast.While) and node.orelse):
        step = _over_steps(node, [ast.copy_location(ast.Break(), node)])
        node.body.insert(int(is_docstring(node.body[0])), step)
    for field in ("body", "orelse", "finalbody"):
        block = getattr(node, field, None)
        for index, loop in enumerate(block if type(block) is list else ()):
            if isinstance(loop, ast.While) and not loop.orelse:
                turn = ast.If(loop.test, loop.body, [ast.copy_location(ast.Break(), loop)])
                block[index] = _over_steps(loop, [ast.copy_location(turn, loop)])  # type: ignore[index]


def _over_steps(place: ast.stmt, body: list[ast.stmt]) -> ast.stmt:
    target = ast.copy_location(ast.Name("__step__", ast.Store()), place)
    return ast.copy_location(ast.For(target, _steps(place), body, []), place)


def _step(place: ast.expr) -> ast.expr:
    method = ast.copy_location(ast.Attribute(_steps(place), "__next__", ast.Load()), place)
    return ast.copy_location(ast.Call(method, [], []), place)


def _steps(place: ast.stmt | ast.expr) -> ast.expr:
    return ast.copy_location(ast.Name(STEPS, ast.Load()), place)
