"""The extra credit's table: smart_request in one seat, and random players in the others.

To practise, run `python checks/go_fish/referee.py go_fish.py`. Grading uses other deals.
"""

import random
import runpy
import sys
from types import SimpleNamespace

SEATS = 4
GAMES = 120
# Games won out of GAMES, and the points that each step adds. benchmarks/go_fish_strategy.py
# measures what a random player and the solution reach.
STEPS = ((45, 4), (55, 3), (65, 3))
MOST_STEPS = 20_000_000  # in all the games together


class IllegalRequest(Exception):
    pass


class Referee:
    """One game on ranks alone. `rules` is the given code of go_fish.py."""

    def __init__(self, rules, chance):
        self._rules, self._chance = rules, chance
        self._deck = [rank for rank in range(1, len(rules.FACES) + 1) for _ in rules.SUITS]
        chance.shuffle(self._deck)
        self._hands = [set() for _ in range(SEATS)]
        self._pairs = [[] for _ in range(SEATS)]
        self._requests = []

    def is_won_by(self, strategy, me):
        """Whether the strategy, in seat `me`, ends with more pairs than every other seat."""
        self._refill(range(SEATS))
        asker = 0
        while all(self._hands):
            asked, rank = self._ask(strategy, me) if asker == me else self._guess(asker)
            hit = rank in self._hands[asked]
            self._requests.append((asker, asked, rank, hit))
            if not hit and not self._deck:
                break
            self._hands[asked].discard(rank)
            paired = self._receive(asker, rank if hit else self._deck.pop())
            self._refill((asker, asked))
            if not hit and not (paired and self._rules.LUCKY_DRAW_GOES_AGAIN):
                asker = (asker + 1) % SEATS
        scores = [len(pairs) for pairs in self._pairs]
        return scores.pop(me) > max(scores)

    def _receive(self, seat, rank):
        self._hands[seat] ^= {rank}
        paired = rank not in self._hands[seat]
        self._pairs[seat] += [rank] * paired
        return paired

    def _refill(self, seats):
        for seat in [seat for seat in seats if not self._hands[seat]]:
            for _ in range(min(self._rules.HAND_SIZE, len(self._deck))):
                self._receive(seat, self._deck.pop())

    def _guess(self, asker):
        asked = (asker + self._chance.randrange(1, SEATS)) % SEATS
        return asked, self._chance.choice(sorted(self._hands[asker]))

    def _ask(self, strategy, me):
        hand = tuple(sorted(self._hands[me]))
        counts = tuple(map(len, self._hands))
        pairs = tuple(tuple(sorted(ranks)) for ranks in self._pairs)
        request = strategy(me, hand, counts, pairs, len(self._deck), tuple(self._requests))
        is_two = isinstance(request, tuple | list) and len(request) == 2
        if not is_two or any(type(number) is not int for number in request):
            raise IllegalRequest("It must return two whole numbers: (seat, rank).")
        if request[0] == me or request[0] not in range(SEATS):
            raise IllegalRequest("It must ask another player's seat.")
        if request[1] not in hand:
            raise IllegalRequest("It must ask for a rank in view.hand.")
        return request


def games(rules, strategy, seed, count=GAMES):
    """Whether each game is won. The strategy gets a View's fields, and each seat in turn."""
    for number in range(count):
        yield Referee(rules, random.Random(f"{seed} {number}")).is_won_by(strategy, number % SEATS)


def practise(file):
    program = SimpleNamespace(**runpy.run_path(file))
    count = 10 * GAMES
    if not hasattr(program, "smart_request"):
        raise NotImplementedError
    wins = sum(games(program, lambda *seen: program.smart_request(program.View(*seen)), 0, count))
    print(f"smart_request won {wins} of {count} games: {wins / count:.0%}.")
    for needed, points in STEPS:
        print(f"{needed / GAMES:.0%} adds {points} points.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Name your program: python checks/go_fish/referee.py go_fish.py")
    try:
        practise(sys.argv[1])
    except NotImplementedError:
        sys.exit("smart_request is not started.")
    except IllegalRequest as error:
        sys.exit(f"smart_request made a request that is not allowed. {error}")
    except FileNotFoundError as error:
        sys.exit(f"There is no file {error.filename}.")
