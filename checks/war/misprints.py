"""Reading past a template that is filled in wrongly, so that only the output's rule fails."""

from .piles import war
from .reading import LONGEST_LINE, PATTERNS


def with_cards_for_ranks(facts, planned, deck):
    """A PLAYS line with two ranks names such cards: the planned ones if they fit."""
    facts, pairs = list(facts), iter(planned)
    for place, fact in enumerate(facts):
        pair = next(pairs, ()) if fact.kind == "PLAYS" else ()
        if fact.kind == "PLAYS" and not fact.values:
            first, second = PATTERNS["PLAYS"].search(fact.text[:LONGEST_LINE]).groups()
            names = _of_rank(first, [*pair[:1], *deck]), _of_rank(second, [*pair[1:], *deck])
            facts[place] = fact._replace(values=names if all(names) else ())
    return facts


def _of_rank(rank, names):
    face = {str(number): face for number, face in enumerate(war.FACES, 2)}.get(rank, rank)
    return next((name for name in names if name.split()[0] == face), None)


def with_winners_by_the_piles(facts, tricks):
    """As long as the piles are as planned, so is the winner, whoever the line names."""
    facts = list(facts)
    wins = [place for place, fact in enumerate(facts) if fact.kind == "WINS"]
    piles = [fact.values for fact in facts if fact.kind == "PILES"]
    for trick, place, counts in zip(tricks, wins, piles, strict=False):
        if counts != trick.counts:
            break
        facts[place] = facts[place]._replace(values=(trick.winner,))
    return facts
