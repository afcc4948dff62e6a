"""Whether two statements are the same code, whatever their comments, names and layout."""

import ast

from autograder.submission.program.outline import Statement
from autograder.submission.program.parsing import is_docstring


def same_code(first: Statement, second: Statement) -> bool:
    if first.broken or second.broken:
        return False
    try:
        return first.text == second.text or _essence(first) == _essence(second)
    except (SyntaxError, RecursionError):
        return False


def _essence(statement: Statement) -> list[str]:
    body = statement.parse()
    nodes = [_Undecorated().visit(node) for node in body if not is_docstring(node)]
    # `a = 1; b = 2` is one line but two statements.
    own = [node for node in nodes if node and (len(body) == 1 or _binds(node, statement))]
    return [ast.dump(node) for node in own]


def _binds(node: ast.stmt, statement: Statement) -> bool:
    targets = getattr(node, "targets", [])
    return any(getattr(target, "id", None) in statement.binds for target in targets)


class _Undecorated(ast.NodeTransformer):
    """Drops docstrings and annotations, and numbers a function's local names."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if is_docstring(node) else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant(node.value)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.generic_visit(ast.Assign([node.target], node.value))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        for part in ast.walk(node):
            if isinstance(part, ast.arg):
                part.annotation = None
        self.generic_visit(node)
        numbers: dict[str, str] = {}
        parts = list(ast.walk(node))
        for part in parts:
            if isinstance(part, ast.arg):
                part.arg = numbers.setdefault(part.arg, f"#{len(numbers)}")
            elif isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                numbers.setdefault(part.id, f"#{len(numbers)}")
        for part in parts:
            if isinstance(part, ast.Name):
                part.id = numbers.get(part.id, part.id)
        return node
