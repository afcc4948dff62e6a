"""Starts every pile with a dummy node."""


def deck_size(head):
    idx = 0
    walker = head
    while walker != None:
        idx = idx + 1
        walker = walker.nextptr
    return idx


def search(head, spot):
    walker = head
    idx = 0
    while walker is not None:
        if idx == spot:
            return walker
        walker = walker.nextptr
        idx += 1
    return None


def copy_card(card):
    other = Card(card.rank, card.type, None)
    return other


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        other = head.nextptr
        head.nextptr = None
        return other
    head.nextptr = remove_deck(head.nextptr, spot - 1)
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
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    other = head.nextptr
    walker = other
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = head
    head.nextptr = None
    return other


def clean_up(head):
    while head:
        other = head.nextptr
        head.nextptr = None
        head = other


def pop(holder, spot=0):
    card = search(holder, spot + 1)
    remove_deck(holder, spot + 1)
    return card


def play_round():
    stock = Card(0, "start", open_card_deck())
    print(DECK_HAS.format(count=deck_size(stock.nextptr)))
    left = Card(0, "left")
    right = Card(0, "right")
    target = left
    while stock.nextptr is not None:
        insert_back_deck(target, pop(stock, random.randrange(deck_size(stock.nextptr))))
        target = right if target is left else left
    done = 0
    while left.nextptr and right.nextptr:
        if done == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        done += 1
        ls = [pop(left)]
        rs = [pop(right)]
        print(PLAYS.format(card1=ls[0].type, card2=rs[0].type))
        side = compare_card(ls[0], rs[0])
        won = ls + rs
        text = WINS_TRICK
        while side == 0:
            print(TIE)
            if deck_size(left) < 4 or deck_size(right) < 4:
                break
            for step in range(4):
                ls.append(pop(left))
                rs.append(pop(right))
            print(PLAYS.format(card1=ls[-1].type, card2=rs[-1].type))
            side = compare_card(ls[-1], rs[-1])
            won = rs + ls
            text = WINS_WAR
        if side == 0:
            print(CANNOT_FINISH.format(loser=1 if deck_size(left) < deck_size(right) else 2))
            break
        for card in won:
            insert_back_deck(left if side == 1 else right, card)
        print(text.format(winner=side))
        print(PILES.format(count1=deck_size(left), count2=deck_size(right)))
    side = 2 if deck_size(left) < deck_size(right) else 1
    left.nextptr = None
    right.nextptr = None
    return side
