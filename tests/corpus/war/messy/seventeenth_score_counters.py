"""Tracks the score in counters beside the piles."""


def deck_size(head):
    k = 0
    while head is not None:
        k += 1
        head = head.nextptr
    return k


def search(head, spot):
    if spot < 0:
        return None
    p = head
    while p and spot > 0:
        p = p.nextptr
        spot -= 1
    return p


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    prev = None
    p = head
    k = 0
    while p is not None and k != spot:
        prev = p
        p = p.nextptr
        k += 1
    if p is None:
        return head
    if prev is None:
        head = p.nextptr
    else:
        prev.nextptr = p.nextptr
    p.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    p = head
    while p.nextptr is not None:
        p = p.nextptr
    p.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    other = head.nextptr
    p = head
    while p.nextptr is not None:
        p = p.nextptr
    p.nextptr = head
    head.nextptr = None
    return other


def clean_up(head):
    p = head
    while p:
        other = p
        p = p.nextptr
        other.nextptr = None


def play_round():
    deck = open_card_deck()
    left = deck_size(deck)
    print(DECK_HAS.format(count=left))
    pile1 = pile2 = None
    score1 = score2 = wins1 = wins2 = 0
    while left > 0:
        where = 0
        if left > 1:
            where = random.randint(0, left - 1)
        card = search(deck, where)
        deck = remove_deck(deck, where)
        left -= 1
        if score1 == score2:
            pile1 = insert_back_deck(pile1, card)
            score1 += 1
        else:
            pile2 = insert_back_deck(pile2, card)
            score2 += 1
    while score1 > 0 and score2 > 0 and wins1 + wins2 < TRICK_LIMIT:
        used = 1
        print(PLAYS.format(card1=pile1.type, card2=pile2.type))
        who = compare_card(pile1, pile2)
        while who == 0:
            print(TIE)
            if score1 - used < 4 or score2 - used < 4:
                print(CANNOT_FINISH.format(loser=2 if score1 >= score2 else 1))
                return 1 if score1 >= score2 else 2
            used += 4
            up1 = search(pile1, used - 1)
            up2 = search(pile2, used - 1)
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            who = compare_card(up1, up2)
        prize = []
        for n in range(used):
            prize.append(pile1)
            pile1 = remove_deck(pile1, 0)
        for n in range(used):
            prize.append(pile2)
            pile2 = remove_deck(pile2, 0)
        if who == 1:
            for card in prize:
                pile1 = insert_back_deck(pile1, card)
            score1 += 1
            score2 -= 1
            wins1 += 1
        else:
            for card in prize:
                pile2 = insert_back_deck(pile2, card)
            score2 += 1
            score1 -= 1
            wins2 += 1
        print(PILES.format(count1=score1, count2=score2))
        print((WINS_TRICK if used == 1 else WINS_WAR).format(winner=who))
    clean_up(pile1)
    clean_up(pile2)
    if score1 == 0:
        return 2
    if score2 == 0:
        return 1
    print(LIMIT_REACHED)
    return 1 if wins1 >= wins2 else 2
