"""Model-written: a typed dataclass for the game and an exception to end it."""

from dataclasses import dataclass


class OutOfCards(Exception):
    pass


@dataclass
class Game:
    first: "Card | None" = None
    second: "Card | None" = None
    tricks: int = 0

    def sizes(self):
        return deck_size(self.first), deck_size(self.second)

    def give(self, player: int, card: Card) -> None:
        if player == 1:
            self.first = insert_back_deck(self.first, card)
        else:
            self.second = insert_back_deck(self.second, card)

    def flip(self):
        pair = (self.first, self.second)
        self.first = remove_deck(self.first, 0)
        self.second = remove_deck(self.second, 0)
        return pair


def play_trick(game: Game) -> None:
    pairs = [game.flip()]
    while True:
        card1, card2 = pairs[-1]
        print(PLAYS.format(card1=card1.type, card2=card2.type))
        winner = compare_card(card1, card2)
        if winner:
            break
        print(TIE)
        if min(game.sizes()) <= FACE_DOWN + 1:
            raise OutOfCards
        for _ in range(FACE_DOWN + 1):
            pairs.append(game.flip())
    template = WINS_TRICK if len(pairs) == 1 else WINS_WAR
    for side in (0, 1):
        for pair in reversed(pairs):
            game.give(winner, pair[side])
    print(template.format(winner=winner))
    size1, size2 = game.sizes()
    print(PILES.format(count1=size1, count2=size2))
    game.tricks += 1


def play_round() -> int:
    game = Game()
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    for number in range(total):
        spot = random.randrange(total - number)
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        game.give(number % 2 + 1, card)

    try:
        while min(game.sizes()) > 0:
            if game.tricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                break
            play_trick(game)
    except OutOfCards:
        size1, size2 = game.sizes()
        print(CANNOT_FINISH.format(loser=2 if size1 >= size2 else 1))

    clean_up(game.first)
    clean_up(game.second)
    size1, size2 = game.sizes()
    return 1 if size1 >= size2 else 2
