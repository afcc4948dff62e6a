"""Putting steps into a syntax tree: one for each loop turn, and each call that may recurse.

A step takes an item from the worker's iterator, and asks for a refill if there is none. A `for`
statement is the cheapest way to take one, at a third of the cost of a call.
"""

import ast
from typing import TypeVar

from autograder.sandbox.worker.steps import REFILL, STEPS
from autograder.submission.program.parsing import is_docstring

N = TypeVar("N", ast.stmt, ast.expr)

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_LOOPS = (ast.For, ast.AsyncFor, ast.While)
_CHILDLESS = {ast.Name, ast.Constant, ast.Load, ast.Store}


def count_steps(module: ast.Module) -> None:
    parents = _parents(module)
    calling = _ancestors(parents, ast.Call)
    outer = _ancestors(parents, ast.While)
    for node in parents:
        if isinstance(node, ast.Lambda):
            node.body = _at(node, ast.BoolOp(ast.And(), [_step_as_value(node), node.body]))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _step_as_value(node.iter))
        elif isinstance(node, _FUNCTIONS):
            step = _step(node) if node in calling else _first_step_only(node)
            node.body.insert(int(is_docstring(node.body[0])), step)
        elif isinstance(node, ast.While) and node not in outer and not node.orelse:
            _turn_on_steps(node)
        elif isinstance(node, _LOOPS):
            node.body.insert(0, _step(node))


def _parents(root: ast.AST) -> dict[ast.AST, ast.AST]:
    """By hand, since `ast.walk` would take most of the time of reading a program."""
    parents, pending = {}, [root]
    for node in pending:
        for field in node._fields:  # not vars(): IPython hangs a `parent` on shared nodes
            value = getattr(node, field, None)
            for child in value if type(value) is list else (value,):
                if type(child) not in _CHILDLESS and isinstance(child, ast.AST):
                    parents[child] = node
                    pending.append(child)
    return parents


def _ancestors(parents: dict[ast.AST, ast.AST], kind: type) -> set[ast.AST]:
    """The nodes that have one of this kind inside them."""
    found = set()
    for node in [node for node in parents if type(node) is kind]:
        while node in parents and parents[node] not in found:
            node = parents[node]
            found.add(node)
    return found


def _step(place: ast.stmt) -> ast.stmt:
    return _over_steps(place, [_at(place, ast.Break())])


def _first_step_only(function: ast.stmt) -> ast.stmt:
    """`if not STEPS: REFILL()`, for a function that calls nothing and so cannot recurse."""
    not_begun = _at(function, ast.UnaryOp(ast.Not(), _name(function, STEPS)))
    return _at(function, ast.If(not_begun, [_at(function, ast.Expr(_refill(function)))], []))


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
