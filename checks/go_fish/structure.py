"""What must hold of lists and players after any call. Cards may be copied; nodes may not."""

import pytest

from autograder import Mistake, points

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
    nodes = [holders.get(code) or go_fish.Node(card(code)) for code in codes.split()]
    if found != nodes or (found[-1].next if found else head) is not None:
        student.expect_list(head, nodes, name, mistake)
    if codes_in(head) != codes:
        message = f"{name} should hold {in_words(codes)}, but holds {in_words(codes_in(head))}."
        student.last.fail(message, mistake, hint="Change links, not the cards in the nodes.")


def expect_table(student, table, expected, mistake=None, name="players[{}]"):
    """Every list, every count and the draw pile are as expected, and no node has leaked."""
    call, state = student.last, table.state()
    expect_lists(student, table, expected, mistake or misplaced(state, expected), name)
    if state["deck"] != expected["deck"]:
        left, right = in_words(state["deck"]), in_words(expected["deck"])
        call.fail(f"The deck should be left with {right}, but has {left}.", mistake)
    if table.players != table.seats:
        call.fail(f"{call.function} must not change the list of players.", mistake)
    expect_counts(call, table, mistake)
    expect_releases(student, table, mistake)


def expect_lists(student, table, state, mistake=None, name="players[{}]"):
    for seat, player in enumerate(table.seats):
        for field, key in (("hand", "hands"), ("pairs", "pairs")):
            head, label = getattr(player, field), f"{name.format(seat)}.{field}"
            expect_cards(student, head, state[key][seat], table.before[seat, field], label, mistake)


def expect_counts(call, table, mistake=None):
    """Each count agrees with its own list, whether that list is right or not."""
    for player in table.seats:
        for field, head, each in (("hand_count", player.hand, 1), ("pair_count", player.pairs, 2)):
            count, stored = len(reachable(head)) // each, getattr(player, field)
            if stored != count or type(stored) is not int:
                message = f"{player}'s {field} is {stored!r} afterwards, but the list has {count}."
                call.fail(message, mistake or COUNT_DRIFTS, **call.at_return())


def expect_releases(student, table, mistake=None):
    heads = [head for player in table.seats for head in (player.hand, player.pairs)]
    old_nodes = [node for nodes in table.before.values() for node in nodes.values()]
    expect_no_leak(student, heads, old_nodes, mistake or NOT_RELEASED)


def misplaced(state, expected):
    """The well-known mistake, if any, that the cards' places show."""

    def ranks(lists):
        return [[rank_of(code) for code in codes.split() if code in MEANINGS] for codes in lists]

    def cards(lists):
        return [sorted(codes.split()) for codes in lists]

    if any(len(set(hand)) < len(hand) for hand in ranks(state["hands"])):
        return PAIR_IN_HAND
    same_ranks = (
        ranks(state["pairs"]) == ranks(expected["pairs"]) and state["deck"] == expected["deck"]
    )
    return WRONG_SUIT if same_ranks and cards(state["pairs"]) != cards(expected["pairs"]) else None


def holds_a_card(entry):
    """A student's own dummy node holds no card of the deck, and is never a leak."""
    return code_of(entry.node.card) != "?"


def expect_no_leak(student, heads=(), old_nodes=(), mistake=NOT_RELEASED):
    """Every node that is in none of these lists is unlinked."""
    call, kept = student.last, {node for head in heads for node in reachable(head)}
    for node in old_nodes:
        if node not in kept and node.next is not None:
            student.expect_released(node, mistake=mistake)
    for link in call.still_linked():
        if link.node not in kept and holds_a_card(link):
            message = f"A node with the {link.node} is in no list any more, but is still linked."
            remark = "this line linked it, and nothing unlinked it"
            call.fail(message, mistake, seen_at=link.line, remark=remark, leak=True)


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
            seen_at=line,
            leak=True,
            remark="this line made a node that is never freed" if line else "",
            structure=None,
        )


def expect_silence(student, *attempts):
    """No call prints. Each attempt is part of another check, which is charged if it fails."""
    student.seed(student.public_seed)  # so that seeding again is charged to this function
    failures = []
    for attempt in attempts:
        try:
            attempt()
        except AssertionError as failure:
            failures.append(failure)
    for call in student.calls:
        if call.lines:
            call.expect_no_misprints([])
            call.fail(f"{call.function} should print nothing, but printed {call.lines[0]!r}.")
    # Silence earns nothing in a function that does nothing.
    if failures and not any(map(does_something, student.calls)):
        raise failures[0]


def does_something(call):
    return call.reply.steps or call.links or call.lines or not call.finished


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
