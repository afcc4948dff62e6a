# War. I used generators: game_lines() yields the text and play_round() prints it.
from itertools import count, cycle


def walk(head):
    """Yield each card. The link is read first, so the caller may unlink the card."""
    while head is not None:
        following = head.nextptr
        yield head
        head = following


def deck_size(head):
    return sum(1 for _ in walk(head))


def search(head, spot):
    for index, card in enumerate(walk(head)):
        if index == spot:
            return card
    return None


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    target = search(head, spot)
    if target is None:
        return head
    if target is head:
        head = target.nextptr
    else:
        search(head, spot - 1).nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    *_, last = walk(head)
    last.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if empty(head):
        return None
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    for card in walk(head):
        card.nextptr = None


def random_cards(deck):
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        yield card


def turn_over(piles, laid, how_many):
    for player in (1, 2):
        for _ in range(how_many):
            top = piles[player]
            piles[player] = remove_deck(top, 0)
            laid[player].append(top)
    return PLAYS.format(card1=laid[1][-1], card2=laid[2][-1])


def leader(piles):
    return max((1, 2), key=lambda player: deck_size(piles[player]))


def game_lines(piles):
    deck = open_card_deck()
    yield DECK_HAS.format(count=deck_size(deck))
    for player, card in zip(cycle((1, 2)), random_cards(deck)):
        piles[player] = insert_back_deck(piles[player], card)

    for trick in count(1):
        laid = {1: [], 2: []}
        message = WINS_TRICK
        yield turn_over(piles, laid, 1)
        while compare_card(laid[1][-1], laid[2][-1]) == 0:
            yield TIE
            if any(deck_size(pile) <= FACE_DOWN for pile in piles.values()):
                yield CANNOT_FINISH.format(loser=3 - leader(piles))
                return
            message = WINS_WAR
            yield turn_over(piles, laid, FACE_DOWN + 1)
        winner = compare_card(laid[1][-1], laid[2][-1])
        for card in laid[1] + laid[2]:
            piles[winner] = insert_back_deck(piles[winner], card)
        yield message.format(winner=winner)
        yield PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2]))
        if None in piles.values():
            return
        if trick == TRICK_LIMIT:
            yield LIMIT_REACHED
            return


def play_round():
    piles = {1: None, 2: None}
    for line in game_lines(piles):
        print(line)
    winner = leader(piles)
    for pile in piles.values():
        clean_up(pile)
    return winner
