"""Playing games of War with a program, and holding them against the solution's."""

import hashlib
import random
from dataclasses import dataclass, replace

from autograder import Mistake

from .piles import CARD_NAME, NAMES, war
from .rules import WRONG_RULES, rule_at_stake

SHORT = 300  # lines
# Games that end in the last trick before the limit, and two-trick games that end the same way.
SAME_ENDING = {"last_trick_no_cards": "player_2_wins", "last_trick_short_war": "short_player_2"}


@dataclass(frozen=True)
class Match:
    """One or more games in a row, from one seed."""

    seed: int
    deck: str
    """The text of deck.txt; empty for the whole deck."""
    games: int = 1
    example: str = ""
    limit: int = 0
    """A value for TRICK_LIMIT, in a shortcut."""


def staged(student, name):
    """The first game of an example, or a shortcut to the same ending."""
    match = first_game_of(student, name)
    return shorter_of(student, match, shortcut_for(student, match))


def shorter_of(student, match, shortcut):
    """The shortcut, if there is one and the program can take it."""
    student.reference(outcomes, match)
    student.known_mistakes(WRONG_RULES, digests, match)
    return shortcut if shortcut and is_right(*games_of(student, shortcut)[0]) else match


def first_game_of(student, name):
    example = student.example(name)
    return Match(int(example.typed[0]), example.files.get("deck.txt", ""), example=name)


def shortcut_for(student, match):
    """A program that reads TRICK_LIMIT can show how it ends a long game in a few tricks.

    That halves the time of grading. Any other program plays the long game, and loses nothing.
    """
    if match.example in SAME_ENDING:
        match = first_game_of(student, SAME_ENDING[match.example])
        return replace(match, limit=2)
    if not match.example.startswith("limit"):
        return None
    lines = student.reference(outcomes, match)[0]["lines"]
    piles_after_each_trick = lines[3::3]  # these games have no ties
    return replace(
        match, limit=piles_after_each_trick.index(lines[-2], min(4, war.TRICK_LIMIT - 1)) + 1
    )


def public_match(student):
    return Match(student.public_seed, "", war.GAMES, "public_seed")


def play(program, match, steps="long_game", **options):
    """The call of play_round for each game. A call that was stopped stands for the rest."""
    if match.deck:
        program.write_files({"deck.txt": match.deck})
    if match.limit:
        program.set_constants(TRICK_LIMIT=match.limit)
    program.seed(match.seed)
    calls = []
    for number in range(1, match.games + 1):
        if calls and calls[-1].reply.stopped:
            calls.append(calls[-1])
            continue
        calls.append(program.call("play_round", steps=steps, **options))
        deck = ", ".join(match.deck.splitlines()) or "the whole deck"
        calls[-1].setup = f"seed {match.seed}, game {number}\ndeck.txt: {deck}"
        calls[-1].setup += f"\nTRICK_LIMIT set to {match.limit}" * bool(match.limit)
        calls[-1].example = "" if match.limit else match.example
    return calls


def watch(program, match, lines):
    """Play a match that should print so many lines a game, with a budget of steps to suit."""
    few_cards = 0 < match.deck.count("\n") <= 12
    steps = "medium_game" if lines < SHORT or few_cards else "long_game"
    return play(program, match, "short_game" if lines < 60 else steps)


def outcomes(program, match):
    calls = play(program, match)
    for call in calls:
        call.expect_finished()
    return [{"lines": call.lines, "winner": call.value} for call in calls]


def games_of(student, match):
    """For each game, the student's call and the solution's outcome."""
    expected = student.reference(outcomes, match)
    lines = max(len(outcome["lines"]) for outcome in expected)
    return list(zip(student.once(watch, match, lines), expected, strict=True))


def is_right(call, expected):
    return call.finished and call.compare_output(expected["lines"]).difference is None


def expect_game(student, match, number=0):
    call, expected = games_of(student, match)[number]
    recognise = student.known_mistakes(WRONG_RULES, digests, match)

    def diagnose(difference):
        calls = [call for call, _ in games_of(student, match)]
        return (
            (all(c.finished for c in calls) and recognise([digest(c) for c in calls]))
            or literal_deck_size(student, call, expected["lines"])
            or wrong_line(student, call, expected["lines"])
            or rule_at_stake(difference, call.finished)
        )

    call.expect_output(expected["lines"], diagnose)


def play_unseen_deck(program, copies, step):
    """The call for a deck of two cards, or of copies of them; what it named; and the two."""
    chance = random.Random(program.fingerprint)
    names = [
        name.replace("Clubs", chance.choice(war.SUITS)) for name in chance.sample(NAMES[:13], 2)
    ]
    (call,) = watch(program, Match(0, "\n".join(names[::step] * copies)), 0)
    return call, set(CARD_NAME.findall(call.output)), set(names)


def expect_real_play(student):
    """Rules out a program that prints stored games, by giving it a deck that nobody has seen."""
    # The second deck is for a program that is right but for a deck size written as 52.
    for copies in (1, 26):
        call, named, names = student.once(play_unseen_deck, copies, 1)
        if named and named <= names:
            return
    if not named:  # then the winner must at least change when the two cards change places
        winners = [student.once(play_unseen_deck, 1, step)[0].value for step in (1, -1)]
        if winners in ([1, 2], [2, 1]):
            return
    call.setup = ""
    hint = "Deal and play the cards that open_card_deck gives you, and print their names."
    call.fail("play_round does not play the cards in deck.txt.", hint=hint)


def digest(call):
    return hashlib.sha256("\n".join(call.template_lines).encode()).hexdigest()[:12]


def digests(program, match):
    return [digest(call) for call in play(program, match)]


def literal_deck_size(student, call, lines):
    """52 in the first line alone; or 52 in a program that can play nothing but the whole deck."""
    mistake = Mistake(
        "52 as a literal", "deck.txt can hold any number of cards. Count them instead.", True
    )
    with_52 = [war.DECK_HAS.format(count=52), *lines[1:]]
    if with_52 == lines:
        return None
    if is_right(call, {"lines": with_52}):
        return mistake
    if student.uses_number(52) or student.uses_number(26):
        ((smallest, expected),) = games_of(student, staged(student, "one_trick"))
        plays_small = smallest.finished and smallest.template_lines[1:] == expected["lines"][1:]
        whole = games_of(student, public_match(student))
        if not plays_small and all(is_right(*game) for game in whole):
            return mistake
    return None


def misprinted(call, lines):
    """The templates whose lines are all that is wrong in this game, if that is so."""
    return call.compare_by_template(lines).faulty_templates() if call.finished else frozenset()


def misprinted_in_public_games(student):
    wrong = [game for game in games_of(student, public_match(student)) if not is_right(*game)]
    found = [misprinted(call, expected["lines"]) for call, expected in wrong]
    return frozenset().union(*found) if all(found) else frozenset()


def wrong_line(student, call, lines):
    """A line with wrong values, or out of its place, in games that are played right."""
    faulty = misprinted(call, lines)
    if not faulty or call.compare_by_template(lines).mistake():
        return None
    # A small game can come out the same by luck, and the public seed's games cannot.
    if not faulty <= student.once(misprinted_in_public_games):
        return None
    quoted = " or ".join(map(repr, sorted(faulty)))
    hint = f"The game is played right. Look at when you print {quoted}, and what you fill in."
    return Mistake("one line is wrong", hint, True)
