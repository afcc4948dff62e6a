"""Model-written: shuffles into a new chain, splits it, and plays through slicing helpers."""


def deck_size(head):
    how_many = 0
    while head != None:
        how_many += 1
        head = head.nextptr
    return how_many


def search(head, spot):
    found = head
    for s in range(deck_size(head)):
        found = head
        if s == spot:
            break
        head = head.nextptr
    return found


def copy_card(card):
    same = Card(card.rank, card.type)
    same.nextptr = None
    return same


def remove_deck(head, spot):
    old = search(head, spot)
    if spot == 0:
        head = old.nextptr
    else:
        search(head, spot - 1).nextptr = old.nextptr
    old.nextptr = None
    return head


def insert_back_deck(head, card):
    fresh = Card(card.rank, card.type)
    if head == None:
        return fresh
    bottom = head
    while bottom.nextptr != None:
        bottom = bottom.nextptr
    bottom.nextptr = fresh
    return head


def compare_card(card1, card2):
    if card2.rank < card1.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    top = head
    head = head.nextptr
    bottom = head
    while bottom.nextptr != None:
        bottom = bottom.nextptr
    top.nextptr = None
    bottom = top
    return head


def clean_up(head):
    while head != None:
        later = head.nextptr
        head.nextptr = None
        head = later


def shuffled(deck):
    mixed = None
    while deck != None:
        s = random.randrange(deck_size(deck))
        mixed = insert_back_deck(mixed, copy_card(search(deck, s)))
        deck = remove_deck(deck, s)
    return mixed


def every_other(chain, start):
    pile = None
    for s in range(start, deck_size(chain), 2):
        pile = insert_back_deck(pile, copy_card(search(chain, s)))
    return pile


def top_cards(pile, amount):
    return [copy_card(search(pile, s)) for s in range(amount)]


def without_top(pile, amount):
    for s in range(amount):
        pile = remove_deck(pile, 0)
    return pile


def play_round():
    mixed = shuffled(open_card_deck())
    print(DECK_HAS.format(count=deck_size(mixed)))
    red = every_other(mixed, 1)  # player 1
    blue = every_other(mixed, 0)  # player 2
    go = 0
    while red != None and blue != None:
        go += 1
        if go > TRICK_LIMIT:
            break
        amount = 1
        while True:
            reds = top_cards(red, amount)
            blues = top_cards(blue, amount)
            print(PLAYS.format(card1=reds[-1].type, card2=blues[-1].type))
            better = compare_card(reds[-1], blues[-1])
            if better != 0:
                break
            print(TIE)
            print("amount is", amount)
            amount += 4
            if deck_size(blue) < amount:
                print(CANNOT_FINISH.format(loser=2))
                return 1
        red = without_top(red, amount)
        blue = without_top(blue, amount)
        if better == 1:
            for c in reds + blues:
                red = insert_back_deck(red, c)
        if better == 2:
            for c in blues + reds:
                blue = insert_back_deck(blue, c)
        if amount == 1:
            print(WINS_TRICK.format(winner=better))
        else:
            print(WINS_WAR.format(winner=better))
        print(PILES.format(count1=deck_size(red), count2=deck_size(blue)))
    if red == None:
        return 1
    else:
        return 2
