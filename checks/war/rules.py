"""What the checks of play_round have in common: one rule each, and evidence of real play."""

import random
from functools import partial

from autograder import Mistake, rule_of

from .deals import PICKS
from .games import Game, arranged, first_deal, games_with
from .piles import CARD_NAME, war
from .plans import SEED

NO_GAME = Mistake("no game is played", "Deal the cards that open_card_deck gives you, and play.")
NO_NAMES = Mistake("cards are not named", "Fill in PLAYS with each card's type.", step="step 3")
FALSE_TIE = Mistake(
    "a tie that is none", "Compare the two cards that were turned up last.", step="step 4"
)
ENDS_TOO_SOON = Mistake(
    "the game ends too soon",
    "Look at every test that can end the game, and at whether a pile loses cards.",
    step="step 6",
)


def real_play(student):
    """A trick is played. And with other suits the game is the same, so it is not a stored one."""
    game = student.once(first_deal)
    if len(game.faces) < 2 and not (game.winners or game.values("PILES")):
        game.call.expect_finished(structure=None)
    if not game.faces and not game.winners and not plays_in_silence(student):
        game.fail("play_round plays no trick.", NO_GAME, expected=game.script.lines[1])
    if len(game.faces) == 1 and not game.winners and not game.values("PILES"):
        game.fail("play_round decides no trick.", NO_GAME, expected=game.script.lines[2])
    names_cards = any(fact.kind == "PLAYS" and fact.values for fact in game.printed)
    if not ((names_cards or is_decided(student)) and follows_other_suits(student, game)):
        game.call.fail("play_round does not play the cards in deck.txt.", NO_GAME, structure=None)


def follows_other_suits(student, game):
    chance, deck = random.Random(student.fingerprint), arranged("player_1_wins")
    suits = {face: chance.sample(war.SUITS, len(war.SUITS)) for face in war.FACES}
    twin = {name: f"{name.split()[0]} of {suits[name.split()[0]].pop()}" for name in deck}
    other = Game(games_with(student, [twin[name] for name in deck])[0])
    named, unseen = (CARD_NAME.findall(each.call.output)[:2] for each in (game, other))
    return unseen == [twin.get(name) for name in named]


rule = partial(rule_of, "play_round", real_play)


def plays_in_silence(student):
    return student.once(first_deal).call.finished and is_decided(student)


def is_decided(student):
    """For a program that names no cards: however it deals two, the ranks decide who wins."""
    chance = random.Random(student.fingerprint)
    pairs = [sorted(chance.sample(war.FACES, 2), key=war.FACES.index) for _ in range(3)]
    decks = [[f"{face} of {war.SUITS[0]}" for face in p[::way]] for p in pairs for way in (1, -1)]
    for seed in (SEED, *PICKS):
        games = [Game(games_with(student, deck, seed)[0]) for deck in decks]
        winners = [game.winners[0] if game.winners else game.call.value for game in games]
        if not games[0].of_kind("TIE"):  # or else both players were dealt the same card
            break
    return winners in ([1, 2] * 3, [2, 1] * 3)


def expect_cards(game, mistake, message, tricks=None):
    """The planned cards are turned up in the first `tricks` tricks, or else in all."""
    planned_tricks, shown = game.script.tricks[:tricks], iter(game.of_kind("PLAYS"))
    if not game.faces and game.script.tricks[0].winner:
        return expect_winners(game, mistake, message, tricks, must_show=True)
    for number, trick in enumerate(planned_tricks if game.faces or not game.call.finished else ()):
        tie = None
        for pair in trick.faces:
            fact, line = next(shown, None), war.PLAYS.format(card1=pair[0], card2=pair[1])
            if number and game.call.finished and not (fact or tie):
                early = f"Your game ended after trick {number}, but both players should have cards."
                game.fail(early, ENDS_TOO_SOON, number, line)
            if fact and not fact.values:
                game.fail("PLAYS does not name two cards.", NO_NAMES, number, line, fact)
            if fact is None or fact.values != pair:
                what, fact = instead_of_the_cards(game, fact, tie)
                game.fail(f"{message} Trick {number + 1} {what}.", mistake, number, line, fact)
            tie = fact
    return None


def instead_of_the_cards(game, plays, tie):
    """What the trick did, and the line that shows it."""
    end = plays.place if plays else len(game.call.lines)
    for wins in game.of_kind("WINS") if tie else ():
        if tie.place < wins.place < end:
            return "named a winner while the cards were tied", wins
    if plays is None:
        return "turned up no more cards after the tie" if tie else "was not played", None
    before = [fact.values for fact in game.of_kind("PLAYS") if fact.place < plays.place]
    if before and set(before[-1]) & set(plays.values):
        return "turned up a card that had just been played", plays
    return "turned up other cards", plays


def expect_winners(game, mistake, message, tricks=None, must_show=False):
    """Each winner that is named is the planned one. A line that is left out has its own check."""
    shown = [fact for fact in game.of_kind("WINS") if fact.values]
    decided = [trick for trick in game.script.tricks[:tricks] if trick.winner]
    for number, trick in enumerate(decided):
        if trick.is_a_war and (tie := tie_after_the_last_cards(game, number)):
            what = "Your game saw a tie in two cards of different ranks."
            game.fail(f"{message} {what}", FALSE_TIE, number, trick.lines[-2], tie)
        fact = shown[number] if number < len(shown) else None
        if fact.values != (trick.winner,) if fact else must_show:
            what = f"Player {trick.winner} should win trick {number + 1}."
            game.fail(f"{message} {what}", mistake, number, trick.lines[-2], fact)


def tie_after_the_last_cards(game, trick):
    """The line with which the war goes on, after the cards that should have decided it."""
    faces = [pair for each in game.script.tricks[: trick + 1] for pair in each.faces]
    if game.faces[: len(faces)] != faces:
        return None
    after = game.facts[game.facts.index(game.of_kind("PLAYS")[len(faces) - 1]) + 1 :][:2]
    goes_on = [fact.kind for fact in after] in (["TIE", "PLAYS"], ["TIE", "CANNOT_FINISH"])
    return after[0] if goes_on else None


def expect_the_end(game, mistake, message):
    """No card is turned up after the planned ones, and play_round returns."""
    last = len(game.script.tricks) - 1
    for fact in game.of_kind("PLAYS")[len(game.script.faces) :][:1]:
        ending = game.script.lines[-1] if not game.script.tricks[-1].winner else ""
        game.fail(f"{message} Your game went on.", mistake, last, ending, fact)
    if not game.call.finished:
        game.fail(message, mistake, last)
