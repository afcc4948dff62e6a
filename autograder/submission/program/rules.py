"""Code rules: reading a function and its helpers for what course.toml forbids or requires."""

import ast
from collections.abc import Iterator

from autograder.course.settings import CodeRule
from autograder.submission.program.outline import Statement, reach
from autograder.submission.program.program import Program

# Each construct with its words, the syntax that is one, and the built-in functions that make one.
_CONSTRUCTS: dict[str, tuple[str, tuple[type, ...], tuple[str, ...]]] = {
    "lists": ("a Python list", (ast.List, ast.ListComp), ("list",)),
    "dicts": ("a dict", (ast.Dict, ast.DictComp), ("dict",)),
    "sets": ("a set", (ast.Set, ast.SetComp), ("set", "frozenset")),
    "slices": ("a slice", (ast.Slice,), ("slice",)),
    "loops": ("a loop", (ast.For, ast.While, ast.comprehension), ()),
    "for": ("a for loop", (ast.For, ast.comprehension), ()),
    "while": ("a while loop", (ast.While,), ()),
    "comprehensions": ("a comprehension", (ast.comprehension,), ()),
    "globals": ("a global statement", (ast.Global,), ("globals",)),
    "recursion": ("recursion", (), ()),
    "imports": ("an imported module", (), ()),
}
_HARMLESS_IMPORTS = ("typing", "__future__")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)

Breach = tuple[str, int | None]
"""What is wrong, in a sentence, and its line in the main file."""


def rule_in_words(rule: CodeRule) -> str:
    who = ", ".join(f"`{name}`" for name in rule.functions) or "Your code"
    banned = [_CONSTRUCTS[name][0] for name in rule.forbid]
    banned += [f"`{name}`" for name in rule.forbid_calls]
    banned += [f"the module `{name}`" for name in rule.forbid_imports]
    parts = ["must use recursion"] * bool(rule.require)
    parts += [f"must not use {' or '.join(banned)}"] * bool(banned)
    return f"{who} {', and '.join(parts)}. Breaking this rule costs {rule.deduction:g} points."


def first_breach(program: Program, rule: CodeRule) -> Breach | None:
    constructors = [f"{name}.__init__" for name in sorted(program.spec.own_classes)]
    for function in rule.functions or [*program.spec.assignment.rubric, *constructors]:
        statement = program.definition(function)
        if statement is None or statement.is_stub or statement.broken:
            continue
        code = _Code(program, statement)
        for words, home, line in code.uses_of(rule):
            helper = f", through {home.binds[0]}," if home is not statement and home.binds else ""
            is_in_main = program.outline.definitions.get((*home.binds, "")[0]) is home
            where = "" if is_in_main else f" (line {line} of another file)"
            reason = f"{function}{helper} uses {words}{where}, which the handout does not allow."
            return reason, line if is_in_main else None
        is_required = rule.require and (rule.functions or function not in constructors)
        if is_required and code.recursion(is_sure=False) is None:
            return f"{function} must use recursion, and it does not.", program.line_of(function)
    return None


class _Code:
    """A function with the student's own helpers, as syntax."""

    def __init__(self, program: Program, function: Statement) -> None:
        self._program = program
        self._name = function.binds[0].rpartition(".")[2]
        self._nodes: list[tuple[ast.AST, Statement]] = []
        self._imports: list[tuple[ast.AST, Statement, Statement]] = []
        statements = [function]
        for statement in statements:  # grows as helpers are met
            nodes = [node for top in statement.parse() for node in _walk(top)]
            local = set(_local_names(nodes)) if statement.kind != "assignment" else set()
            for node in nodes:
                if isinstance(node, ast.Name) and node.id in local:
                    continue
                self._nodes.append((node, statement))
                for helper in self._helpers(node):
                    if helper.kind == "import":
                        self._imports.append((node, statement, helper))
                    elif not any(helper is each for each in statements):
                        statements.append(helper)

    def uses_of(self, rule: CodeRule) -> Iterator[tuple[str, Statement, int]]:
        """Each forbidden thing in words, with the statement and line where it stands."""
        for node, home in self._nodes:
            name = self._library_name(node)
            for construct in rule.forbid:
                words, syntax, makers = _CONSTRUCTS[construct]
                if isinstance(node, syntax) or (isinstance(node, ast.Name) and name in makers):
                    yield words, home, _line(node)
            if name in (call.rpartition(".")[2] for call in rule.forbid_calls):
                yield name, home, _line(node)
        imports = [(node, home, node) for node, home in self._nodes]
        imports += [
            (node, home, part) for node, home, used in self._imports for part in used.parse()
        ]
        for node, home, part in imports:
            for module, name in _imported(part, getattr(node, "id", None)):
                is_own = module in self._program.sibling_code or module in _HARMLESS_IMPORTS
                if module in rule.forbid_imports or ("imports" in rule.forbid and not is_own):
                    yield f"the module {module}", home, _line(node)
                if name in (call.rpartition(".")[2] for call in rule.forbid_calls):
                    yield name, home, _line(node)
        if "recursion" in rule.forbid and (found := self.recursion(is_sure=True)):
            yield "recursion", found[1], _line(found[0])

    def recursion(self, is_sure: bool) -> tuple[ast.AST, Statement] | None:
        """A call that leads back to its own function. `is_sure` leaves out the doubtful ones."""
        links = {field for fields in self._program.spec.links.values() for field in fields}
        calls = [
            (function.name, callee, node, home)
            for function, home in self._nodes
            if isinstance(function, _FUNCTIONS)
            for node in _walk(function)
            if (callee := _callee(node, links if is_sure else None, home.kind == "function"))
        ]
        graph: dict[str, set[str]] = {}
        for caller, callee, _, _ in calls:
            graph.setdefault(caller, set()).add(callee)
        cycles = (call for call in calls if call[0] in reach(graph, [call[1]]))
        return next(((node, home) for _, _, node, home in cycles), None)

    def _helpers(self, node: ast.AST) -> Iterator[Statement]:
        program, spec = self._program, self._program.spec
        names = []
        if isinstance(node, ast.Name):
            names = [f"{node.id}.__init__" if node.id in spec.own_classes else node.id]
        elif isinstance(node, ast.Attribute):
            names = [f"{owner}.{node.attr}" for owner in sorted(spec.own_classes)]
            is_module = getattr(node.value, "id", "") in program.sibling_code
            names += [node.attr] * is_module
        for name in names:
            found = program.definitions.get(name)
            if (
                found
                and not found.broken
                and (found.kind == "import" or not program.is_given(name))
            ):
                yield found

    def _library_name(self, node: ast.AST) -> str:
        """The name of a function or method that is not the program's own."""
        defined = self._program.definitions
        if isinstance(node, ast.Name):
            return "" if node.id in defined and defined[node.id].kind != "import" else node.id
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            is_own = any(name.endswith(f".{node.attr}") for name in defined)
            return "" if is_own or getattr(node.value, "id", "") == "self" else node.attr
        return ""


def _walk(node: ast.AST) -> Iterator[ast.AST]:
    """In the order of the text, without what only names a type or lists the slots."""
    pending = [node]
    while pending:
        node = pending.pop()
        parts = [
            part for name, part in ast.iter_fields(node) if name not in ("annotation", "returns")
        ]
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "isinstance":
            parts = node.args[:1]
        if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "__slots__":
            continue
        if not isinstance(getattr(node, "ctx", None), ast.Store) or not isinstance(node, ast.List):
            yield node
        flat = (each for part in parts for each in (part if isinstance(part, list) else [part]))
        pending += reversed([each for each in flat if isinstance(each, ast.AST)])


def _local_names(nodes: list[ast.AST]) -> Iterator[str]:
    shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    for node in nodes:
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield from {node.id} - shared


def _imported(node: ast.AST, bound: str | None) -> Iterator[tuple[str, str]]:
    """The module and the name of each import here, or of the one that is called `bound`."""
    for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
        if bound in (None, alias.asname or alias.name.partition(".")[0]):
            module = getattr(node, "module", None) or alias.name
            yield module.partition(".")[0], alias.name


def _callee(node: ast.AST, links: set[str] | None, is_function: bool) -> str:
    """With `links`, a method counts only if it is called on self or along a link."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        is_special = not is_function and links is None and node.func.id in ("len", "str", "repr")
        return f"__{node.func.id}__" if is_special else node.func.id
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        receiver = node.func.value
        is_sure = getattr(receiver, "id", "") == "self" or getattr(receiver, "attr", "") in (
            links or ()
        )
        return node.func.attr if links is None or is_sure else ""
    if links is None and isinstance(node, ast.YieldFrom | ast.For):
        return "__iter__"
    is_in = isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn)
    return "__contains__" if links is None and is_in else ""


def _line(node: ast.AST) -> int:
    return getattr(getattr(node, "iter", node), "lineno", 1)
