"""Holds both piles in a two-item list and loops over seats."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    here = head
    for i in range(1, spot):
        here = here.nextptr
    return here


def copy_card(card):
    tmp = Card(card.rank, card.type, None)
    return tmp


def remove_deck(head, spot):
    prev = None
    here = head
    n = 0
    while here != None and n != spot:
        prev = here
        here = here.nextptr
        n += 1
    if here == None:
        return head
    if prev == None:
        head = here.nextptr
    else:
        prev.nextptr = here.nextptr
    here.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    here = head
    while here.nextptr != None:
        here = here.nextptr
    here.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head == None:
        return None
    tmp = head.nextptr
    here = head
    while here.nextptr != None:
        here = here.nextptr
    here.nextptr = head
    head.nextptr = None
    return tmp


def clean_up(head):
    while head != None:
        tmp = head.nextptr
        head.nextptr = None
        head = tmp


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hands = [None, None]
    for lap in range(deck_size(deck) // 2):
        for s in range(2):
            at = random.randrange(deck_size(deck))
            hands[s] = insert_back_deck(hands[s], copy_card(search(deck, at)))
            deck = remove_deck(deck, at)
    tricks = 0
    stuck = False
    while all(hands) and not stuck:
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        tricks += 1
        laid = [[], []]
        n = 1
        while True:
            for s in range(2):
                for k in range(n):
                    laid[s].append(hands[s])
                    hands[s] = remove_deck(hands[s], 0)
            print(PLAYS.format(card1=laid[0][-n].type, card2=laid[1][-n].type))
            seat = compare_card(laid[0][-n], laid[1][-n]) - 1
            if seat >= 0:
                break
            print(TIE)
            n = 4
            sizes = [deck_size(h) for h in hands]
            if min(sizes) < 4:
                print(CANNOT_FINISH.format(loser=2 if sizes[0] >= sizes[1] else 1))
                stuck = True
                break
        if not stuck:
            for card in laid[0] + laid[1]:
                hands[seat] = insert_back_deck(hands[seat], card)
            print((WINS_TRICK if n == 1 else WINS_WAR).format(winner=seat))
            print(PILES.format(count1=deck_size(hands[0]), count2=deck_size(hands[1])))
    sizes = [deck_size(h) for h in hands]
    for h in hands:
        clean_up(h)
    return sizes.index(max(sizes))
