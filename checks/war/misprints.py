"""Reading past a template that is filled in wrongly, so that only the output's rule fails."""

from .piles import CARD_NAME, war
from .reading import LONGEST_LINE, PATTERNS, facts_in, next_piles


def with_cards_for_ranks(facts, planned, setup):
    """A PLAYS line with two ranks names such cards: the planned ones if they fit."""
    facts, pairs = list(facts), iter(planned)
    if all(fact.values for fact in facts if fact.kind == "PLAYS"):
        return facts
    deck = CARD_NAME.findall(setup)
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
    """As long as the cards go to the planned piles, the winners are right, whoever is named."""
    facts = list(facts)
    wins = [place for place, fact in enumerate(facts) if fact.kind == "WINS"]
    for number, (place, trick) in enumerate(zip(wins, tricks, strict=False)):
        if not (piles := next_piles(facts, place)):
            break
        shown_after = max(number, sum(facts[at].place < piles.place for at in wins) - 1)
        if shown_after >= len(tricks) or not _shows_the_winner(piles.values, tricks[shown_after]):
            break
        facts[place] = facts[place]._replace(values=(trick.winner,))
    return facts


def _shows_the_winner(counts, trick):
    """The loser has what is left, and the winner has got cards, if perhaps not all."""
    if len(counts) != 2 or not trick.winner:
        return False
    won, lost = trick.winner - 1, 2 - trick.winner
    left = len(trick.piles[trick.winner]) - len(trick.laid)
    return counts[lost] == trick.counts[lost] and counts[won] > left


def with_the_cards_of_wars(facts, tricks):
    """A trick with a tie that ends as planned is read as if it had printed the planned cards."""
    ends, start = [fact for fact in facts if fact.kind in ("WINS", "CANNOT_FINISH")], -1
    for trick, end in zip(tricks, ends, strict=False):
        if (end.values if end.kind == "WINS" else (0,)) != (trick.winner,):
            break
        if war.TIE in trick.lines:
            facts = [f for f in facts if f.kind != "PLAYS" or not start < f.place < end.place]
            plays = [fact for fact in facts_in(trick.lines) if fact.kind == "PLAYS"]
            facts = [fact._replace(place=end.place) for fact in plays] + facts
        start = end.place
    return sorted(facts, key=lambda fact: fact.place)
