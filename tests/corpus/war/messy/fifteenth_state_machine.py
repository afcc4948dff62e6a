"""A loop driven by a state variable."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


def search(head, spot):
    if head == None or spot < 0:
        return None
    k = 0
    while k < spot and head.nextptr != None:
        head = head.nextptr
        k += 1
    return head


def copy_card(card):
    new = Card(card.rank, card.type, None)
    return new


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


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
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    last = second
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return second


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile = [None, None]
    table = [[], []]
    state = "deal"
    turn = tricks = 0
    amount = 1
    at_war = False
    while state != "done":
        if state == "deal":
            r = random.randrange(deck_size(deck))
            c = search(deck, r)
            deck = remove_deck(deck, r)
            pile[turn % 2] = insert_back_deck(pile[turn % 2], c)
            turn += 1
            if empty(deck):
                state = "lay"
        elif state == "lay":
            tricks += 1
            for p in 0, 1:
                for i in range(amount):
                    table[p].append(pile[p])
                    pile[p] = remove_deck(pile[p], 0)
            print(PLAYS.format(card1=table[0][-1], card2=table[1][-1]))
            winner = compare_card(table[0][-1], table[1][-1])
            state = "collect" if winner else "tie"
        elif state == "tie":
            print(TIE)
            at_war = True
            amount = 5
            state = "lay"
            if deck_size(pile[0]) < amount or deck_size(pile[1]) < amount:
                winner = 1 if deck_size(pile[0]) >= deck_size(pile[1]) else 2
                print(CANNOT_FINISH.format(loser=3 - winner))
                state = "done"
        else:
            for c in table[0] + table[1]:
                pile[winner - 1] = insert_back_deck(pile[winner - 1], c)
            table = [[], []]
            amount = 1
            print((WINS_WAR if at_war else WINS_TRICK).format(winner=winner))
            print(PILES.format(count1=deck_size(pile[0]), count2=deck_size(pile[1])))
            state = "lay"
            if None in pile:
                state = "done"
            elif tricks >= TRICK_LIMIT:
                print(LIMIT_REACHED)
                winner = 1 if deck_size(pile[0]) > deck_size(pile[1]) else 2
                state = "done"
    clean_up(pile[0])
    clean_up(pile[1])
    return winner
