"""play_round: the deck, the deal and ordinary tricks."""

import random

from autograder import Mistake, holds

from . import unnamed
from .deals import PICKS, Deal, distinct_cards
from .games import (
    FULL_DECK,
    Game,
    arranged,
    deals_by_the_rules,
    first_deal,
    games_with,
    leaves_a_card,
    needs_a_full_deck,
    own_deal,
    planned,
    play,
    sized,
    with_the_usual_deck,
)
from .pick_ups import cards_of_each, expect_pick_up
from .piles import war
from .plans import SEED, picks_by_the_rules, places_by_the_rules
from .reading import next_piles
from .rules import expect_cards, expect_winners, rule
from .whole_games import example_match

OTHER_PILES = "With this seed and deck, your deal gives other piles than the handout's deal."
ONE_AT_A_TIME = "Deal one card at a time, until the deck is empty."


@rule(1.5)
def test_counts_the_deck(student):
    """Step 1: a deck of any size plays, and DECK_HAS says how many cards it has."""
    hint = "deck.txt can hold any number of cards. Count them instead."
    literal = Mistake(f"{FULL_DECK} as a literal", hint, step="step 1")
    if student.once(needs_a_full_deck):
        game = Game(student.once(play, arranged("player_2_wins"), SEED, ())[0])
        message = f"Any deck must play. Your game works only with {FULL_DECK} cards."
        lines = sorted(
            {line for number, _ in sized(0) for line in student.lines_with_number(number)}
        )
        game.call.fail(message, literal, structure=None, line=lines[0] if lines[1:] == [] else None)
    for game in (student.once(first_deal), with_the_usual_deck(student, "player_2_wins")):
        fact = next(iter(game.of_kind("DECK_HAS")), None)
        if fact is None or fact.values != (game.script.size,):
            hint = "Print DECK_HAS before you deal, with the number of cards in the deck."
            other = Mistake("the deck's size is not printed", hint, step="step 1")
            mistake = literal if fact and fact.values == (FULL_DECK,) else other
            message = f"The first line should say that this deck has {game.script.size} cards."
            game.fail(message, mistake, 0, game.script.lines[0], fact)
    may_assume = any(student.uses_number(number) for number, _ in sized(0))
    if may_assume and deals_by_the_rules(student) and holds(student, test_plays_tricks):
        game = planned(student, "1" * (FULL_DECK // 2 + 2))
        if not (game.starts_as_planned or game.follows_the_plan):
            game.fail(f"A deck of more than {FULL_DECK} cards must play too.", literal)


@rule(3)
def test_deals(student):
    """Step 2: one random call picks each card, and the players get cards in turn."""
    hint = (
        "One random.randrange(deck_size(deck)) picks each card, the last one too."
        f" Each card goes to the back of a pile, and player {war.FIRST_DEALT} gets the first."
    )
    mistake = Mistake("the deal is wrong", hint, step="step 2")
    game = student.once(first_deal)
    if not game.faces:
        unnamed.expect_winners_without_ties(
            student, unnamed.DEALT, mistake, "The deal may be wrong."
        )
        return
    expect_the_last_card(student)
    first, expected = game.of_kind("PLAYS")[0], game.script.faces
    is_mirrored = game.faces[:3] == [pair[::-1] for pair in expected[:3]]
    if is_mirrored and holds(student, test_plays_tricks.__wrapped__):
        mistake = Mistake(f"player {3 - war.FIRST_DEALT} dealt first", hint, step="step 2")
        message = (
            f"Your deal starts with the wrong player: player {war.FIRST_DEALT} should be first."
        )
        Game(game.call).fail(message, mistake, 0, game.script.lines[1], first)
    if first.values != expected[0] or (
        not deals_by_the_rules(student)
        and student.once(own_deal, game.script.size) not in (None, by_the_rules(game))
    ):
        wrong = next(n for n, pair in enumerate(expected) if game.faces[n : n + 1] != [pair])
        fact = next(iter(game.of_kind("PLAYS")[wrong:]), None)
        message = how_the_deal_differs(student, game.script.size)
        Game(game.call).fail(message, mistake, 0, game.script.tricks[wrong].lines[0], fact)
    deck, chance = arranged("one_trick"), random.Random(SEED)
    hint = "Each game starts with empty piles. Each card takes one random call, the last one too."
    mistake = Mistake(mistake.name, hint, step="step 2")
    for number, call in enumerate(games_with(student, deck, games=6)):
        places, later = places_by_the_rules(war, len(deck), chance), Game(call)
        pair = deck[places[1][0]], deck[places[2][0]]
        for fact in [fact for fact in later.of_kind("PLAYS")[:1] if fact.values != pair]:
            message = "Your first game is dealt rightly, but a later one in the same run is not."
            message = message if number and deals_by_the_rules(student) else OTHER_PILES
            later.fail(message, mistake, 0, war.PLAYS.format(card1=pair[0], card2=pair[1]), fact)


def how_the_deal_differs(student, size):
    seed, places, spares = student.once(own_deal, size) or (None, None, 0)
    if spares:
        return "Your deal leaves a card in the deck, and gives other piles than the handout's deal."
    if not places or seed in PICKS:
        return OTHER_PILES
    picks = picks_by_the_rules(size, random.Random(seed))
    moments = [[picks.index(place) for place in pile] for pile in places.values()]
    if all(pile == sorted(pile) for pile in places.values()):
        return "Your deal takes the cards in the deck's own order, and not at random."
    if all(pile == sorted(pile, reverse=True) for pile in moments):
        return "Your deal puts each card on top of the pile, and not at the back."
    if all(pile == sorted(pile) for pile in moments):
        return "Your deal picks the right cards, but the players do not get them in the right turn."
    return OTHER_PILES


def expect_the_last_card(student):
    if leaves_a_card(student):
        game = student.once(first_deal)
        mistake = Mistake("the last card is not dealt", ONE_AT_A_TIME, step="step 2")
        fact, expected = game.of_kind("PILES")[0], game.script.tricks[0].lines[-1]
        expect_all_dealt(game, fact, game.script.size, mistake, expected)


def expect_all_dealt(game, piles, size, mistake, expected):
    if sum(piles.values) != size:
        message = f"The deck has {size} cards, but the piles hold {sum(piles.values)}."
        game.fail(message, mistake, 0, expected, piles)


def by_the_rules(game):
    return Deal(SEED, places_by_the_rules(war, game.script.size, random.Random(SEED)))


def expect_a_deal_that_can_be_followed(student):
    """If nobody can tell how the program deals, its other failures come from the deal."""
    if not student.once(own_deal, student.once(first_deal).script.size):
        test_deals(student)


@rule(0.5, expect_a_deal_that_can_be_followed)
def test_plays_tricks(student):
    """Step 3: both lay their top card, and the higher rank wins."""
    hint = "In each trick both players take the top card off their pile, and compare the two."
    mistake = Mistake("a trick is played wrongly", hint, step="step 3")
    for name in ("player_1_wins", "player_2_wins"):
        game = planned(student, name)
        expect_cards(game, mistake, "In a trick, both lay their top card.")
        expect_winners(game, mistake, "The higher rank wins.")


def expect_whole_tricks(student):
    """Most later rules need tricks whose winner gets the cards, in whatever order."""
    student.once(test_plays_tricks)
    game = planned(student, "pick_up_order")
    shown, wanted = game.faces[: len(game.script.faces)], game.script.faces
    if shown[:2] != wanted[:2] or cards_of_each(shown) == cards_of_each(wanted):
        return  # if the cards come round, wrong counts are only a misprint
    hint = "The winner puts both cards at the back of the pile, and no card is left out."
    mistake = Mistake("the winner does not get the cards", hint, step="step 5")
    for number, fact in enumerate(game.of_kind("PILES")[:2]):
        trick = game.script.tricks[number]
        if fact.values not in ((), trick.counts):
            message = f"The winner of trick {number + 1} does not get both cards."
            game.fail(message, mistake, number, trick.lines[-1], fact)


@rule(1, expect_whole_tricks)
def test_prints_the_piles(student):
    """Step 5: after each trick, PILES says how many cards each player has."""
    hint = "The winner gets both cards. Print PILES once, after the winner has picked them up."
    mistake = Mistake("wrong pile sizes", hint, step="step 5")
    for name in ("player_1_wins", "player_2_wins"):
        game = planned(student, name)
        for number, trick in enumerate(game.script.tricks):
            fact = game.piles_after(number)
            if fact is None or fact.values != trick.counts:
                what = "has the wrong counts" if fact else "is not printed"
                message = f"After trick {number + 1}, the line with the piles {what}."
                game.fail(message, mistake, number, trick.lines[-1], fact)


@rule(1.5, test_plays_tricks, expect_the_last_card)
def test_deals_an_odd_deck(student):
    """Step 2: every card is dealt, also from a deck of odd size."""
    mistake = Mistake("an odd deck is not dealt", ONE_AT_A_TIME, step="step 2")
    match = example_match(student, "odd_deck")
    deck = match.deck.splitlines()
    if not (has_the_usual_deal := deals_by_the_rules(student)):  # another deal may start with a tie
        deck = distinct_cards(len(deck))
    game = Game(games_with(student, deck, match.seed)[0])
    if not (has_the_usual_deal or game.facts[1:]):  # or, by chance, give one player every card
        game = Game(games_with(student, deck, match.seed + 1)[0])
    game.call.example = match.example if has_the_usual_deal else ""
    if not game.facts[1:]:
        game.call.expect_finished(mistake, when="With a deck of odd size", structure=None)
        game.fail("A deck of odd size must play.", mistake)
    first_winner = next((at for at, fact in enumerate(game.facts) if fact.kind == "WINS"), 0)
    if (fact := next_piles(game.facts, first_winner)) and holds(student, test_prints_the_piles):
        expected = piles_of_an_odd_deck(len(deck), game.winners[0]) if game.winners else ""
        expect_all_dealt(game, fact, len(deck), mistake, expected)
        won_or_lost = fact.values[war.FIRST_DEALT - 1] - (len(deck) + 1) // 2
        is_plain = fact.text in game.call.template_lines
        if abs(won_or_lost) != 1 and is_plain and holds(student, test_deals):
            message = f"Player {war.FIRST_DEALT} does not get the extra card of a deck of odd size."
            mistake = Mistake("the deal is wrong", ONE_AT_A_TIME, step="step 2")
            game.fail(message, mistake, 0, expected, fact)


def piles_of_an_odd_deck(size, winner):
    """The PILES line after the first trick."""
    one, two = (size // 2 + (p == war.FIRST_DEALT) + (1 if p == winner else -1) for p in (1, 2))
    return war.PILES.format(count1=one, count2=two)


@rule(2, expect_whole_tricks)
def test_picks_up_a_trick(student):
    """Step 5: the winner of a trick puts both cards at the back, in the right order."""
    game = planned(student, "pick_up_order")
    if game.faces:
        expect_pick_up(game, "trick")
    else:
        student.once(test_deals)
        mistake = Mistake("wrong pick-up order", "Look at step 5 again.", step="step 5")
        message = "The pick-up order may be wrong."
        unnamed.expect_winners_without_ties(student, unnamed.COME_ROUND, mistake, message)
