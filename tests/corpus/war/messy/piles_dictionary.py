"""Model-written: piles and table kept in dictionaries by player number."""


def deck_size(head):
    seen = 0
    while head is not None:
        head = head.nextptr
        seen += 1
    return seen


def search(head, spot):
    if spot < 0 or spot > deck_size(head):
        return None
    walker = head
    for step in range(spot):
        walker = walker.nextptr
    return walker


def copy_card(card):
    twin = Card(card.rank, card.type)
    return twin


def remove_deck(head, spot):
    dummy = Card(0, "dummy", head)
    walker = dummy
    for step in range(spot):
        walker = walker.nextptr
    removed = walker.nextptr
    walker.nextptr = removed.nextptr
    removed.nextptr = None
    return dummy.nextptr


def insert_back_deck(head, card):
    walker = head
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank < card2.rank:
        return 2
    elif card1.rank == card2.rank:
        return 0
    else:
        return 1


def move_card_back(head):
    if head is None:
        return head
    second = head.nextptr
    head.nextptr = None
    walker = second
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = head
    return second


def clean_up(head):
    cards = []
    while head is not None:
        cards.append(head)
        head = head.nextptr
    for card in cards:
        card.nextptr = None


def add_to(piles, who, card):
    if piles[who] is None:
        piles[who] = card
    else:
        insert_back_deck(piles[who], card)


def both_lay(piles, table):
    for who in (1, 2):
        table[who].append(piles[who])
        piles[who] = remove_deck(piles[who], 0)


def finish(piles):
    if deck_size(piles[1]) >= deck_size(piles[2]):
        result = 1
    else:
        result = 2
    clean_up(piles[1])
    clean_up(piles[2])
    return result


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = {1: None, 2: None}
    other = {1: 2, 2: 1}
    who = 1
    while deck is not None:
        who = other[who]
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        add_to(piles, who, card)

    for trick in range(1, TRICK_LIMIT):
        table = {1: [], 2: []}
        both_lay(piles, table)
        print(PLAYS.format(card1=table[1][-1], card2=table[2][-1]))
        winner = compare_card(table[1][-1], table[2][-1])
        if winner != 0:
            print(WINS_TRICK.format(winner=winner))
        else:
            print(TIE)
            if deck_size(piles[1]) < 4 or deck_size(piles[2]) < 4:
                winner = finish(piles)
                print(CANNOT_FINISH.format(loser=other[winner]))
                return winner
            while winner == 0:
                for n in range(4):
                    both_lay(piles, table)
                print(PLAYS.format(card1=table[1][-1], card2=table[2][-1]))
                winner = compare_card(table[1][-1], table[2][-1])
            print(WINS_WAR.format(winner=winner))
        for card in table[winner] + table[other[winner]]:
            add_to(piles, winner, card)
        print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
        if piles[other[winner]] is None:
            return finish(piles)
    print(LIMIT_REACHED)
    return finish(piles)
