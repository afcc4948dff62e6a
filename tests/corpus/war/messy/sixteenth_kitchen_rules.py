"""Plays War the way it is played at home, with chatty comments."""


def deck_size(head):
    n = 0
    here = head
    while here:
        here = here.nextptr
        n = n + 1
    return n


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    temp = Card(card.rank, card.type, None)
    return temp


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        temp = head.nextptr
        head.nextptr = None
        return temp
    here = head
    for i in range(spot - 1):
        here = here.nextptr
    temp = here.nextptr
    here.nextptr = temp.nextptr
    temp.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    here = head
    while here.nextptr is not None:
        here = here.nextptr
    here.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    temp = head.nextptr
    here = head
    while here.nextptr is not None:
        here = here.nextptr
    here.nextptr = head
    head.nextptr = None
    return temp


def clean_up(head):
    here = head
    while here:
        temp = here
        here = here.nextptr
        temp.nextptr = None


def grab(pile, how_many, hand):
    # take cards off the top, like you would at the table
    while how_many > 0 and pile is not None:
        hand.append(pile)
        pile = remove_deck(pile, 0)
        how_many -= 1
    return pile


def play_round():
    box = open_card_deck()
    total = deck_size(box)
    print(DECK_HAS.format(count=total))
    me = cousin = None
    while box is not None:
        lucky = random.randrange(deck_size(box))
        card = search(box, lucky)
        box = remove_deck(box, lucky)
        if deck_size(me) < total / 2:
            me = insert_back_deck(me, card)
        else:
            cousin = insert_back_deck(cousin, card)
    # time to play!
    turns = 0
    while me and cousin and turns < TRICK_LIMIT:
        turns += 1
        mine, theirs = [], []
        me = grab(me, 1, mine)
        cousin = grab(cousin, 1, theirs)
        print(PLAYS.format(card1=mine[-1], card2=theirs[-1]))
        while mine[-1].rank == theirs[-1].rank:
            print(TIE)  # the fun part
            if me is None or cousin is None:
                print(CANNOT_FINISH.format(loser=2 if cousin is None else 1))
                clean_up(me)
                clean_up(cousin)
                return 1 if cousin is None else 2
            me = grab(me, 4, mine)
            cousin = grab(cousin, 4, theirs)
            print(PLAYS.format(card1=mine[-1], card2=theirs[-1]))
        champ = compare_card(mine[-1], theirs[-1])
        if champ == 1:
            for card in mine + theirs:
                me = insert_back_deck(me, card)
        else:
            for card in theirs + mine:
                cousin = insert_back_deck(cousin, card)
        print((WINS_WAR if len(mine) > 1 else WINS_TRICK).format(winner=champ))
        print(PILES.format(count1=deck_size(me), count2=deck_size(cousin)))
    if me and cousin:
        print(LIMIT_REACHED)
    champ = 1 if deck_size(me) >= deck_size(cousin) else 2
    print("Player", champ, "wins the game!")
    clean_up(me)
    clean_up(cousin)
    return champ
