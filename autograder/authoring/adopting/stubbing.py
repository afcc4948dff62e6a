"""A skeleton from a solution that has no markers: what the tests use, with no bodies."""

import ast
import re
from collections.abc import Container

from autograder.course.skeleton import STUB
from autograder.submission.program.outline import bound_names
from autograder.submission.program.parsing import is_docstring

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# Any other decorator may be part of the answer.
_KEPT_DECORATORS = ("property", "setter", "deleter", "staticmethod", "classmethod")
_DECLARATIONS = ("TypeVar", "namedtuple", "range", "object", "auto", "field")


def draft_skeleton(
    source: str, graded: list[str], mentioned: set[str], nodes: Container[str]
) -> str:
    """`mentioned` holds the words of the tests. A node class keeps its constructor."""
    body = ast.parse(source).body
    wanted = mentioned | {name.partition(".")[0] for name in graded}
    kept: list[ast.stmt] = []
    for node in reversed(body):  # so that what a statement needs is met after it
        names = set(bound_names(node))
        is_header = (
            getattr(node, "module", "") == "__future__" or node is body[0] and is_docstring(node)
        )
        if not (is_header or names & wanted or any(name in nodes for name in names)):
            continue
        if isinstance(node, ast.ClassDef):
            _stub_class(node, graded, mentioned, is_node=node.name in nodes)
        elif isinstance(node, _FUNCTIONS):
            _stub_function(node)
        elif isinstance(node, ast.Assign | ast.AnnAssign) and _is_computed(node):
            node = _blank(node)
        elif not (
            is_header or isinstance(node, ast.Assign | ast.AnnAssign | ast.Import | ast.ImportFrom)
        ):
            continue
        kept.insert(0, node)
        wanted |= {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
    text = ""
    for before, node in zip([None, *kept], kept, strict=False):
        is_apart = any(isinstance(each, (*_FUNCTIONS, ast.ClassDef)) for each in (before, node))
        code = re.sub(r"(?m)^(class .*:\n)\n", r"\1", ast.unparse(ast.Module([node], [])))
        text += "\n\n" * (is_apart and before is not None) + code + "\n"
    return text.replace(f"{STUB.partition('  ')[0]}\n", f"{STUB}\n")


def _stub_class(node: ast.ClassDef, graded: list[str], mentioned: set[str], is_node: bool) -> None:
    is_plain = not node.bases and not node.decorator_list
    members = []
    for member in node.body:
        if isinstance(member, ast.Assign | ast.AnnAssign) and _is_computed(member):
            members += [_blank(member)] * bool(mentioned.intersection(bound_names(member)))
        elif not isinstance(member, _FUNCTIONS):
            # The members of an Enum and the fields of a dataclass stay. A table may be the answer.
            if (
                not is_plain
                or is_docstring(member)
                or {*bound_names(member)} & {"__slots__", *mentioned}
            ):
                members.append(member)
        elif f"{node.name}.{member.name}" in graded:
            members.append(_stub_function(member))
        elif member.name == "__init__":
            members.append(member if is_node else _stub_function(member))
    is_error = any(ast.unparse(base).endswith(("Error", "Exception")) for base in node.bases)
    if is_error and not any(name.startswith(f"{node.name}.") for name in graded):
        members = [member for member in members if not isinstance(member, _FUNCTIONS)]
    node.body = members or [ast.Pass()]


def _stub_function(node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.stmt:
    node.body = [*filter(is_docstring, node.body[:1]), *ast.parse(STUB).body]
    node.decorator_list = [
        each for each in node.decorator_list if ast.unparse(each).endswith(_KEPT_DECORATORS)
    ]
    return node


def _is_computed(node: ast.stmt) -> bool:
    """Whether its value may be part of the answer, and is not only a declaration."""
    return any(
        isinstance(part, ast.Lambda | ast.comprehension)
        or (isinstance(part, ast.Call) and not ast.unparse(part.func).endswith(_DECLARATIONS))
        for part in ast.walk(node)
    )


def _blank(node: ast.stmt) -> ast.stmt:
    return ast.parse(" = ".join([*sorted(bound_names(node)), "None"])).body[0]
