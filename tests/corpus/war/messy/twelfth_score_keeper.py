"""Plays through the piles once and keeps a score."""


def deck_size(head):
    k = 0
    node = head
    while node != None:
        k = k + 1
        node = node.nextptr
    return k


def search(head, spot):
    node = head
    k = 0
    while node is not None:
        if k == spot:
            return node
        node = node.nextptr
        k += 1
    return None


def copy_card(card):
    t = card
    t.rank = card.rank
    t.type = card.type
    return t


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        t = head.nextptr
        head.nextptr = None
        return t
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        node = head
        while node.nextptr:
            node = node.nextptr
        node.nextptr = card
    return head


def compare_card(card1, card2):
    t = 0
    if card1.rank > card2.rank:
        t = 1
    if card2.rank > card1.rank:
        t = 2
    return t


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    node = head
    while node.nextptr != None:
        node = node.nextptr
    node.nextptr = head
    head.nextptr = None
    return head


def clean_up(head):
    while head:
        t = head.nextptr
        head.nextptr = None
        head = t


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    me = None
    you = None
    turn = 1
    while deck_size(deck) > 0:
        num = random.randrange(deck_size(deck))
        card = search(deck, num)
        deck = remove_deck(deck, num)
        if turn == 1:
            me = insert_back_deck(me, card)
            turn = 2
        else:
            you = insert_back_deck(you, card)
            turn = 1
    score1 = 0
    score2 = 0
    stake = 0
    while me != None and you != None:
        print(PLAYS.format(card1=me.type, card2=you.type))
        answer = compare_card(me, you)
        me = remove_deck(me, 0)
        you = remove_deck(you, 0)
        stake += 2
        if answer == 0:
            print(TIE)
            continue
        if answer == 1:
            score1 += stake
        else:
            score2 += stake
        stake = 0
        print(WINS_TRICK.format(winner=answer))
        print(PILES.format(count1=score1, count2=score2))
    clean_up(me)
    clean_up(you)
    if score1 >= score2:
        return 1
    else:
        return 2
