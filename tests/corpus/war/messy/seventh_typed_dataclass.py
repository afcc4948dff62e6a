"""Model-written: type hints and a dataclass with head and tail pointers."""

from dataclasses import dataclass


@dataclass
class Pile:
    head: Card | None = None
    tail: Card | None = None
    count: int = 0

    def push(self, card: Card) -> None:
        if self.head is None:
            self.head = card
        else:
            self.tail.nextptr = card
        self.tail = card
        self.count += 1

    def pop(self) -> Card:
        card = self.head
        self.head = card.nextptr
        card.nextptr = None
        self.count -= 1
        return card


def make_piles() -> tuple[Pile, Pile]:
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = (Pile(), Pile())
    while deck is not None:
        remaining = deck_size(deck)
        spot = random.randrange(remaining)
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        piles[remaining % 2].push(card)
    return piles


def play_round() -> int:
    north, south = make_piles()
    stake1, stake2 = Pile(), Pile()
    tricks: int = 0
    winner: int = 0
    while winner == 0:
        stake1.push(north.pop())
        stake2.push(south.pop())
        print(PLAYS.format(card1=stake1.tail, card2=stake2.tail))
        result = compare_card(stake1.tail, stake2.tail)
        if result == 0:
            print(TIE)
            if north.count > FACE_DOWN and south.count > FACE_DOWN:
                for _ in range(FACE_DOWN):
                    stake1.push(north.pop())
                    stake2.push(south.pop())
            else:
                winner = 1 if north.count >= south.count else 2
                print(CANNOT_FINISH.format(loser=3 - winner))
            continue

        template = WINS_WAR if stake1.count > 1 else WINS_TRICK
        taker = north if result == 1 else south
        for stake in (stake1, stake2):
            while stake.count:
                taker.push(stake.pop())
        print(template.format(winner=result))
        print(PILES.format(count1=north.count, count2=south.count))
        if template == WINS_TRICK:
            tricks += 1
        if north.count == 0 or south.count == 0:
            winner = result
        elif tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            winner = result
    for pile in (north, south, stake1, stake2):
        clean_up(pile.head)
    return winner
