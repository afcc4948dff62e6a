import pytest

from autograder.course.settings import CodeRule
from autograder.submission.program.rules import first_breach
from tests.submission.test_program import read

HEAD = "def search(head, spot):\n    "


@pytest.mark.parametrize(
    ("rule", "body", "line"),
    [
        ({"forbid": ["lists"]}, "return helper()\ndef helper():\n    return [x for x in 'a']", 4),
        ({"forbid": ["lists"]}, "return SEEN\nSEEN = list()", 3),
        ({"forbid": ["lists"]}, "[a, b] = head\n    c: list[int] = isinstance(a, list)", None),
        ({"forbid": ["lists"]}, "return open_card_deck()\ndef unused():\n    return []", None),
        ({"forbid": ["loops"]}, "x = 1\n    return sum(n for n in head)", 3),
        ({"forbid": ["while"]}, "for _ in head: pass", None),
        ({"forbid": ["recursion"]}, "return other()\ndef other():\n    return search(1, 2)", 2),
        ({"forbid": ["recursion"]}, "return head.search(spot)", None),
        ({"forbid": ["imports"]}, "import heapq", 2),
        ({"forbid_calls": ["sorted"]}, "order = sorted\n    return order(head)", 2),
        ({"forbid_calls": ["sorted"]}, "sorted = True\n    return sorted  # sorted(x)", None),
        ({"forbid_calls": ["sort"]}, "head.sort()", 2),
        ({"forbid_calls": ["insort"]}, "put(head, 1)\nfrom bisect import insort as put", 2),
        ({"forbid_imports": ["collections"]}, "return c.deque()\nimport collections as c", 2),
        ({"forbid_imports": ["collections"]}, "return 1\nimport collections", None),
        ({"require": ["recursion"]}, "while head: head = head.nextptr", 1),
        ({"require": ["recursion"]}, "def go(n): return go(n)\n    return go(head)", None),
        ({"require": ["recursion"]}, "raise NotImplementedError", None),
    ],
)
def test_a_rule_follows_a_function_into_its_helpers(rule, body, line):
    breach = first_breach(read(f"{HEAD}{body}\n"), CodeRule(functions=["search"], **rule))
    assert (breach and breach[1]) == line
