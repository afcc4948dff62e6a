"""Model-written: one flat loop over a state dictionary, with a generator to walk the lists."""
import random


def walk(head):
    while head is not None:
        yield head
        head = head.nextptr


def deck_size(head):
    return sum(1 for _ in walk(head))


def search(head, spot):
    return next((c for i, c in enumerate(walk(head)) if i == spot), None)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if (card := search(head, spot)) is None:
        return head
    rest, card.nextptr = card.nextptr, None
    if spot == 0:
        return rest
    search(head, spot - 1).nextptr = rest
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    *_, last = walk(head)
    last.nextptr = card
    return head


def compare_card(card1, card2):
    return (card1.rank > card2.rank) - (card1.rank < card2.rank)


def move_card_back(head):
    if head is not None:
        insert_back_deck(head, copy_card(head))
    return remove_deck(head, 0)


def clean_up(head):
    for card in list(walk(head)):
        card.nextptr = None


def shift(state, source, target, spot):
    card = search(state[source], spot)
    state[source] = remove_deck(state[source], spot)
    state[target] = insert_back_deck(state[target], card)
    return card


def play_round():
    random.seed(0)
    state = dict(deck=open_card_deck(), p1=None, p2=None, t1=None, t2=None)
    size = lambda name: deck_size(state[name])
    print(DECK_HAS.format(count=size("deck")))
    for i in range(size("deck")):
        shift(state, "deck", ("p1", "p2")[i % 2], random.randrange(size("deck")))

    tricks = 0
    while size("p1") and size("p2") and tricks < TRICK_LIMIT:
        a, b = shift(state, "p1", "t1", 0), shift(state, "p2", "t2", 0)
        print(PLAYS.format(card1=a.rank, card2=b.rank))
        if a.rank == b.rank:
            print(TIE)
            if min(size("p1"), size("p2")) < 4:
                print(CANNOT_FINISH.format(loser=2 if size("p1") >= size("p2") else 1))
                break
            continue
        winner = 1 if a.rank > b.rank else 2
        print((WINS_WAR if size("t1") > 1 else WINS_TRICK).format(winner=winner))
        for side in ("t1", "t2"):
            while size(side):
                shift(state, side, f"p{winner}", 0)
        print(PILES.format(count1=size("p1"), count2=size("p2")))
        tricks += 1

    if tricks == TRICK_LIMIT:
        print(LIMIT_REACHED)
    winner = 1 if size("p1") >= size("p2") else 2
    clean_up(state["p1"])
    clean_up(state["p2"])
    return winner
