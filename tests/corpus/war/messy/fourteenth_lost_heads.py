"""Helpers that are expected to change their arguments."""


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    new = Card(card.rank, card.type, None)
    return new


def remove_deck(head, spot):
    last = None
    here = head
    while here:
        if spot == 0:
            if last:
                last.nextptr = here.nextptr
            else:
                head = here.nextptr
            here.nextptr = None
            return head
        spot -= 1
        last = here
        here = here.nextptr


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        end = head
        while end.nextptr:
            end = end.nextptr
        end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    head = insert_back_setup(head, head.type, head.rank)
    return remove_deck(head, 0)


def clean_up(head):
    while head != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def give(pile, cards):
    for c in cards:
        pile = insert_back_deck(pile, c)


def top_cards(pile, n):
    out = []
    for i in range(n):
        out.append(copy_card(pile))
        pile = remove_deck(pile, 0)
    return out, pile


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pileA = pileB = None
    while deck_size(deck) > 0:
        j = random.randrange(deck_size(deck))
        c = copy_card(search(deck, j))
        deck = remove_deck(deck, j)
        if deck_size(pileA) <= deck_size(pileB):
            pileA = insert_back_deck(pileA, c)
        else:
            pileB = insert_back_deck(pileB, c)
    while pileA != None and pileB != None:
        a, pileA = top_cards(pileA, 1)
        b, pileB = top_cards(pileB, 1)
        print(PLAYS.format(card1=a[0].type, card2=b[0].type))
        say = WINS_TRICK
        if compare_card(a[0], b[0]) == 0:
            print(TIE)
            say = WINS_WAR
            if deck_size(pileA) < FACE_DOWN or deck_size(pileB) < FACE_DOWN:
                print(CANNOT_FINISH.format(loser=1 if deck_size(pileA) < deck_size(pileB) else 2))
                return
            more, pileA = top_cards(pileA, 4)
            a = a + more
            more, pileB = top_cards(pileB, 4)
            b = b + more
            print(PLAYS.format(card1=a[4].type, card2=b[4].type))
        if compare_card(a[-1], b[-1]) == 2:
            give(pileB, a + b)
            print(say.format(winner=2))
        else:
            give(pileA, b + a)
            print(say.format(winner=1))
        print(PILES.format(count1=deck_size(pileA), count2=deck_size(pileB)))
    clean_up(pileA)
    clean_up(pileB)
    if pileB == None:
        return 1
    return 2
