"""Model-written: copies cards as it goes and keeps a history of tricks."""
import random

history = []


def deck_size(head):
    cnt = 0
    cur = head
    while cur:
        cnt += 1
        cur = cur.nextptr
    return cnt


def search(head, spot):
    idx = 0
    cur = head
    while cur:
        if idx == spot:
            return copy_card(cur)
        idx += 1
        cur = cur.nextptr
    return None


def copy_card(card):
    cpy = Card(card.rank, card.type)
    return cpy


def remove_deck(head, spot):
    if not 0 <= spot < deck_size(head):
        return head
    if spot == 0:
        return head.nextptr
    cur = head
    for idx in range(spot - 1):
        cur = cur.nextptr
    cur.nextptr = cur.nextptr.nextptr
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    cur = head
    while cur.nextptr:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank < card2.rank:
        return 2
    if card1.rank > card2.rank:
        return 1
    return 0


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    nxt = head.nextptr
    head.nextptr = None
    insert_back_deck(nxt, head)
    return nxt


def clean_up(head):
    while head:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def play_round():
    dk = open_card_deck()
    sz = deck_size(dk)
    print(DECK_HAS.format(count=sz))
    hA = None
    hB = None
    for idx in range(sz):
        rnd = random.randrange(deck_size(dk))
        cpy = copy_card(search(dk, rnd))
        dk = remove_deck(dk, rnd)
        if idx % 2:
            hB = insert_back_deck(hB, cpy)
        else:
            hA = insert_back_deck(hA, cpy)

    rnds = 0
    while deck_size(hA) != 52 and deck_size(hB) != 52:
        if rnds == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        rnds += 1
        pos = 0
        cA = search(hA, pos)
        cB = search(hB, pos)
        print(PLAYS.format(card1=cA.type, card2=cB.type))
        while compare_card(cA, cB) == 0:
            print(TIE)
            pos += 4
            if deck_size(hA) <= pos or deck_size(hB) <= pos:
                lsr = 1 if deck_size(hA) < deck_size(hB) else 2
                print(CANNOT_FINISH.format(loser=lsr))
                clean_up(hA)
                clean_up(hB)
                return lsr
            cA = search(hA, pos)
            cB = search(hB, pos)
            print(PLAYS.format(card1=cA.type, card2=cB.type))
        wnr = compare_card(cA, cB)
        history.append((cA, cB, wnr))
        for idx in range(pos + 1):
            tA = copy_card(hA)
            tB = copy_card(hB)
            hA = remove_deck(hA, 0)
            hB = remove_deck(hB, 0)
            if wnr == 1:
                hA = insert_back_deck(insert_back_deck(hA, tA), tB)
            else:
                hB = insert_back_deck(insert_back_deck(hB, tA), tB)
        if pos > 0:
            print(WINS_WAR.format(winner=wnr))
        print(WINS_TRICK.format(winner=wnr))
        print(PILES.format(count1=deck_size(hA), count2=deck_size(hB)))

    wnr = 1 if deck_size(hA) >= deck_size(hB) else 2
    clean_up(hA)
    clean_up(hB)
    return wnr
