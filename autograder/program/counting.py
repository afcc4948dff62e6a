"""Putting steps into a syntax tree: one at every loop turn and every call.

A step takes an item from the worker's iterator, and asks for a refill if there is none. A `for`
statement is the cheapest way to take one, at a third of the cost of a call.
"""

import ast
from typing import TypeVar

from autograder.program.parsing import is_docstring
from autograder.worker.steps import REFILL, STEPS

N = TypeVar("N", ast.stmt, ast.expr)

_BODIES = (ast.For, ast.AsyncFor, ast.FunctionDef, ast.AsyncFunctionDef)
_LEAVES = {ast.Name, ast.Constant, ast.Load, ast.Store}


def count_steps(module: ast.Module) -> None:
    for node in reversed(_every_node(module)):  # inner loops first
        if isinstance(node, ast.Lambda):
            node.body = _at(node, ast.BoolOp(ast.And(), [_step_as_value(node), node.body]))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _step_as_value(node.iter))
        elif isinstance(node, ast.While) and _is_innermost(node) and not node.orelse:
            _turn_on_steps(node)
        elif isinstance(node, (*_BODIES, ast.While)):
            step = _over_steps(node, [_at(node, ast.Break())])
            node.body.insert(int(is_docstring(node.body[0])), step)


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


def _is_innermost(loop: ast.While) -> bool:
    return not any(isinstance(node, ast.While) for node in _every_node(loop)[1:])


def _turn_on_steps(loop: ast.While) -> None:
    """Most of a program's time goes in such loops, so each turn is a turn of the `for` itself.

        while True:
            for step in STEPS:
                if TEST: BODY
                else: break
            else:
                REFILL(); continue
            break

    An outer loop does not get this form, since Python allows only twenty nested blocks.
    """
    turn = _at(loop, ast.If(loop.test, loop.body, [_at(loop, ast.Break())]))
    turns = _over_steps(loop, [turn], _at(loop, ast.Continue()))
    loop.test, loop.body = _at(loop, ast.Constant(True)), [turns, _at(loop, ast.Break())]


def _over_steps(place: ast.stmt, body: list[ast.stmt], *after_refill: ast.stmt) -> ast.stmt:
    target = _at(place, ast.Name("__step__", ast.Store()))
    when_empty = [_at(place, ast.Expr(_refill(place))), *after_refill]
    return _at(place, ast.For(target, _name(place, STEPS), body, when_empty))


def _step_as_value(place: ast.expr) -> ast.expr:
    """`True in STEPS or REFILL()`, which takes one item and is always true."""
    taken = ast.Compare(_at(place, ast.Constant(True)), [ast.In()], [_name(place, STEPS)])
    return _at(place, ast.BoolOp(ast.Or(), [_at(place, taken), _refill(place)]))


def _refill(place: ast.stmt | ast.expr) -> ast.expr:
    return _at(place, ast.Call(_name(place, REFILL), [], []))


def _name(place: ast.stmt | ast.expr, name: str) -> ast.expr:
    return _at(place, ast.Name(name, ast.Load()))


def _at(place: ast.stmt | ast.expr, node: N) -> N:
    node.lineno = node.end_lineno = place.lineno
    node.col_offset = node.end_col_offset = place.col_offset
    return node
