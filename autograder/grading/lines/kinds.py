"""What kind of value an expression had when the program ran. Most edits that ignore it crash."""

import ast
from collections import defaultdict
from itertools import islice

from autograder.sandbox.messages import Reply
from autograder.sandbox.worker.coverage import LARGE

NUMBER, TEXT, TRUTH = frozenset({"int"}), frozenset({"str"}), frozenset({"bool"})
SEQUENCES = frozenset({"list", "tuple", "deque"})
_GIVE = dict.fromkeys(
    ("len", "int", "abs", "sum", "randrange", "randint", "index"), NUMBER | {LARGE}
)
_GIVE |= dict.fromkeys(("str", "input", "format", "join", "strip", "lower"), TEXT)
_GIVE_AN_ITEM = ("pop", "popleft", "get")
_MOST_PLACES, _MOST_KINDS, _MOST_FIELDS = 2_000, 8, 20


class Kinds:
    """Sets of type names. None is left out, so an empty set means that nothing is known."""

    def __init__(self, replies: list[Reply], constants: dict[str, object]) -> None:
        """Only so much is read of a reply, since the program could have written it."""
        self.variables = {
            n: names[:_MOST_PLACES] for r in replies for n, names in r.variables.items()
        }
        self._places: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
        self._fields: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for reply in replies:
            for place, kinds in islice(reply.kinds.items(), _MOST_PLACES):
                self._places[place] |= set(kinds[:_MOST_KINDS])
                owner, _, field = place.partition("[")[0].partition(".")
                if field.isidentifier() and len(self._fields[owner]) < _MOST_FIELDS:
                    self._fields[owner][field] = None
        for name, value in constants.items():  # for statements outside any function
            self._places[f":{name}"] = frozenset([type(value).__name__])

    def at(self, place: str) -> frozenset[str]:
        return self._places[place]

    def fields(self, kinds: frozenset[str]) -> list[str]:
        return [field for kind in sorted(kinds) for field in self._fields[kind]]

    def is_a_field(self, name: str) -> bool:
        return any(name in fields for fields in self._fields.values())

    def of(self, value: ast.expr, function: str) -> frozenset[str]:
        match value:
            case ast.Constant(constant):
                return frozenset(() if constant is None else [type(constant).__name__])
            case ast.Compare() | ast.UnaryOp(ast.Not()):
                return TRUTH
            case ast.JoinedStr():
                return TEXT
            case ast.List() | ast.ListComp():
                return frozenset({"list"})
            case ast.BinOp(part) | ast.UnaryOp(_, part) | ast.IfExp(_, part):
                return self.of(part, function)
            case ast.Call(ast.Name("min" | "max"), [part, _, *_]):
                return self.of(part, function)
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)) if name in _GIVE:
                return _GIVE[name]
            case ast.Call(ast.Name(name)) if self.fields(frozenset([name])):
                return frozenset([name])
        return self._places[self._place(value, function)]

    def _place(self, value: ast.expr, function: str) -> str:
        match value:
            case ast.Name(name):
                return f"{function}:{name}"
            case ast.Attribute(owner, field):
                # Methods of one name, such as `__init__`, share the kinds of their `self`.
                owners = (kind for kind in self.of(owner, function) if field in self._fields[kind])
                return f"{min(owners, default='')}.{field}"
            case ast.Subscript(whole, ast.Slice()):
                return self._place(whole, function)
            case ast.Subscript(whole):
                return f"{self._place(whole, function)}[]"
            case ast.Call(ast.Attribute(whole, name)) if name in _GIVE_AN_ITEM:
                return f"{self._place(whole, function)}[]"
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
                return f"{name}()"
        return ""


def may_be_alike(one: frozenset[str], other: frozenset[str]) -> bool:
    """What was only ever None, or was never seen, is taken for some object."""
    if one and other:
        return bool(one & other)
    return not (one | other) & (NUMBER | TEXT | TRUTH | SEQUENCES | {"dict"})
