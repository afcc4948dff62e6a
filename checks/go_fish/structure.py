"""What must hold of lists and players after any call. Cards may be copied; nodes may not."""

import pytest

from autograder import Mistake, expect_any, points

from .cards import MEANINGS, card, code_of, codes_in, go_fish, in_words, rank_of, reachable

NOT_RELEASED = Mistake(
    "not released", "Every node that leaves a list gets a next of None, on every path."
)
EMPTY_LIST = Mistake(
    "head of an empty list",
    "An empty list is None, which has no card and no next. Deal with that case first.",
)
EMPTY_DECK = Mistake("draw from the empty deck", "Look whether a card is left before each draw.")
COUNT_DRIFTS = Mistake(
    "count drifts from its list",
    "Whenever a card enters or leaves a list, change that player's count too, once.",
)
PAIR_IN_HAND = Mistake(
    "pair not laid", "Every card that a player gets goes through add_card, which lays pairs down."
)
WRONG_SUIT = Mistake("wrong suit", "Pass on the card that was held, not a new one of its rank.")
NAME_AS_IDENTITY = Mistake(
    "name used as identity", "Two players may share a name. Tell them apart by their seats."
)
STRAY = Mistake("stray output", "Take out debug prints, or send them to sys.stderr.")


def one_check_a_rule(function, parameters, rules):
    """`rules` has, by the name of each check, its points and then its parameters."""
    checks = [
        pytest.param(*values, id=name, marks=points(worth, function))
        for name, (worth, *values) in rules.items()
    ]
    return pytest.mark.parametrize(parameters, checks)


def expect_cards(student, head, codes, before, name="head", mistake=None):
    """`head` leads through these cards. Those in `before` are still in the same nodes."""
    found = reachable(head)
    old = set(before.values())
    holders = {code_of(node.card): node for node in found if node not in old} | before
    due = [holders.get(code) or go_fish.Node(card(code)) for code in codes.split()]
    if found != due or (found[-1].next if found else head) is not None:
        student.expect_list(head, due, name, mistake)
    if codes_in(head) != codes:
        message = f"{name} should hold {in_words(codes)}, but holds {in_words(codes_in(head))}."
        student.last.fail(message, mistake, hint="Change links, not the cards in the nodes.")


def expect_table(student, table, due, mistake=None, name="players[{}]"):
    """Every list, every count and the draw pile are as in `due`, and no node has leaked."""
    call, state = student.last, table.state()
    for seat, player in enumerate(table.seats):
        for field, key in (("hand", "hands"), ("pairs", "pairs")):
            codes = due[key][seat]
            expect_cards(
                student,
                getattr(player, field),
                codes,
                table.before[seat, field],
                f"{name.format(seat)}.{field}",
                state != due and misplaced(state, due) or mistake,
            )
    if state["deck"] != due["deck"]:
        call.fail(
            "The draw pile is wrong afterwards. (Its top card is its last.)",
            mistake,
            expected=in_words(due["deck"]),
            actual=in_words(state["deck"]),
        )
    if table.players != table.seats:
        call.fail(f"{call.function} must not change the list of players.")
    for seat, player in enumerate(table.seats):
        for field, key, each in (("hand_count", "hands", 1), ("pair_count", "pairs", 2)):
            count, stored = len(due[key][seat].split()) // each, getattr(player, field)
            if stored != count or type(stored) is not int:
                message = (
                    f"{name.format(seat)}.{field} is {stored!r}, but by its list it is {count}."
                )
                call.fail(message, COUNT_DRIFTS, **call.at_return())
    heads = [head for player in table.seats for head in (player.hand, player.pairs)]
    expect_no_leak(student, heads, [n for nodes in table.before.values() for n in nodes.values()])


def misplaced(state, due):
    """The well-known mistake, if any, that the cards' places show."""

    def ranks(lists):
        return [[rank_of(code) for code in codes.split() if code in MEANINGS] for codes in lists]

    def cards(lists):
        return [sorted(codes.split()) for codes in lists]

    if any(len(set(hand)) < len(hand) for hand in ranks(state["hands"])):
        return PAIR_IN_HAND
    same_ranks = ranks(state["pairs"]) == ranks(due["pairs"]) and state["deck"] == due["deck"]
    return WRONG_SUIT if same_ranks and cards(state["pairs"]) != cards(due["pairs"]) else None


def holds_a_card(entry):
    """A student's own dummy node holds no card of the deck, and is never a leak."""
    return code_of(entry.node.card) != "?"


def expect_no_leak(student, heads=(), old_nodes=()):
    """Every node that is in none of these lists is unlinked."""
    call, kept = student.last, {node for head in heads for node in reachable(head)}
    for node in old_nodes:
        if node not in kept and node.next is not None:
            student.expect_released(node, mistake=NOT_RELEASED)
    for link in call.still_linked():
        if link.node not in kept and holds_a_card(link):
            message = f"A node with the {link.node} is in no list any more, but is still linked."
            remark = "this line linked it, and nothing unlinked it"
            call.fail(message, NOT_RELEASED, line=link.line, remark=remark)


def expect_untouched(student, table):
    student.expect_unchanged()
    expect_no_leak(student, [head for p in table.seats for head in (p.hand, p.pairs)])


def expect_nothing_kept(student, function, arguments, **options):
    """No nodes pile up when the function is called again and again, on new `arguments()`."""
    calls = [student.call(function, *arguments(), memory=True, **options) for _ in range(3)]
    first, _, last = ([s for s in call.survivors if holds_a_card(s)] for call in calls)
    if calls[0].finished and len(last) >= len(first) + 2:
        hint = "Look for a global, an attribute or a default argument that keeps growing."
        line = next((survivor.line for survivor in reversed(last) if survivor.line), None)
        calls[-1].fail(
            f"{len(first)} nodes are in memory after one call, and {len(last)} after three.",
            Mistake("nodes pile up", hint),
            line=line,
            remark="this line made a node that is never freed" if line else "",
            structure=None,
        )


def expect_silence(student, *attempts):
    """Each attempt is a check's own function. One must pass, and no call may print."""
    student.seed(student.public_seed)  # so that seeding again is charged to this function
    expect_any(attempts)
    for call in student.calls:
        if call.finished and call.lines:
            call.expect_exact_output([])
            call.fail(
                f"{call.function} should print nothing, but printed {call.lines[0]!r}.", STRAY
            )


def two_values(call, what):
    """The two things that a call returned."""
    call.expect_finished()
    if not isinstance(call.value, tuple | list) or len(call.value) != 2:
        returned = call.formatter.words(call.value)
        call.fail(f"{call.text} returned {returned}, not {what}.", **call.at_return())
    return tuple(call.value)


def expect_numbers(call, numbers, mistake=None):
    """It returned these numbers, in a list or a tuple."""
    if not isinstance(call.value, list | tuple) or list(call.value) != list(numbers):
        call.expect_return(numbers, mistake)
