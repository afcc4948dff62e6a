"""Keeps a running score for each player beside the piles."""


def deck_size(head):
    size = 0
    walker = head
    while walker != None:
        size = size + 1
        walker = walker.nextptr
    return size


def search(head, spot):
    walker = head
    size = 0
    while walker != None:
        if size == spot:
            return walker
        walker = walker.nextptr
        size += 1
    return None


def copy_card(card):
    temp = Card(card.rank, card.type, None)
    return temp


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    temp = search(head, spot)
    if spot == 0:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = temp.nextptr
    temp.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        walker = head
        while walker.nextptr:
            walker = walker.nextptr
        walker.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank < card2.rank:
        return 2
    else:
        return 1


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    walker = head
    while walker.nextptr != None:
        walker = walker.nextptr
    temp = head.nextptr
    walker.nextptr = head
    head.nextptr = None
    return temp


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=52))
    p1 = None
    p2 = None
    score1 = 0
    score2 = 0
    while deck != None:
        r = random.randrange(deck_size(deck))
        c = search(deck, r)
        deck = remove_deck(deck, r)
        if score1 == score2:
            p1 = insert_back_deck(p1, c)
            score1 += 1
        else:
            p2 = insert_back_deck(p2, c)
            score2 += 1
    rounds = 0
    while score1 > 0 and score2 > 0:
        if rounds > TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        rounds += 1
        print(PLAYS.format(card1=p1.type, card2=p2.type))
        res = compare_card(p1, p2)
        message = WINS_TRICK
        stuck = False
        while res == 0:
            print(TIE)
            message = WINS_WAR
            if score1 < 5 or score2 < 5:
                stuck = True
                break
            for i in range(4):
                p1 = move_card_back(p1)
                p2 = move_card_back(p2)
            rounds += 1
            print(PLAYS.format(card1=p1.type, card2=p2.type))
            res = compare_card(p1, p2)
        if stuck:
            print(CANNOT_FINISH.format(loser=1 if score1 >= score2 else 2))
            break
        if res == 1:
            p1 = insert_back_deck(move_card_back(p1), copy_card(p2))
            p2 = remove_deck(p2, 0)
            score1 += 1
            score2 -= 1
        else:
            p2 = move_card_back(insert_back_deck(p2, copy_card(p1)))
            p1 = remove_deck(p1, 0)
            score2 += 1
            score1 -= 1
        print(message.format(winner=res))
        print(PILES.format(count1=score1, count2=score2))
    clean_up(p1)
    clean_up(p2)
    if score1 >= score2:
        return 1
    return 2
