"""Everything lives in module globals that small procedures change."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    here = head
    for i in range(spot):
        here = here.nextptr
    return here


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    hold = search(head, spot)
    if spot == 0:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = hold.nextptr
    hold.nextptr = None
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
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    hold = head.nextptr
    head.nextptr = None
    return insert_back_deck(hold, head)


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


pile_a = None
pile_b = None
tricks_so_far = 0


def deal_out():
    global pile_a, pile_b
    pile_a = None
    pile_b = None
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    for i in range(deck_size(deck)):
        where = random.randrange(deck_size(deck))
        got = copy_card(search(deck, where))
        deck = remove_deck(deck, where)
        if i % 2 == 0:
            pile_a = insert_back_deck(pile_a, got)
        else:
            pile_b = insert_back_deck(pile_b, got)


def hand_over(who, many):
    global pile_a, pile_b
    won = None
    for i in range(many):
        won = insert_back_deck(won, copy_card(pile_a))
        pile_a = pile_a.nextptr
    for i in range(many):
        won = insert_back_deck(won, copy_card(pile_b))
        pile_b = pile_b.nextptr
    if who == 1:
        pile_a = insert_back_deck(pile_a, won)
    else:
        pile_b = insert_back_deck(pile_b, won)


def look_at(depth):
    print(PLAYS.format(card1=search(pile_a, depth).type, card2=search(pile_b, depth).type))
    return compare_card(search(pile_a, depth), search(pile_b, depth))


def play_round():
    global tricks_so_far
    deal_out()
    while pile_a != None and pile_b != None:
        depth = 0
        who = look_at(depth)
        while who == 0:
            print(TIE)
            depth += FACE_DOWN
            if deck_size(pile_a) <= depth or deck_size(pile_b) <= depth:
                break
            who = look_at(depth)
        if who == 0:
            print(CANNOT_FINISH.format(loser=1 if deck_size(pile_a) < deck_size(pile_b) else 2))
            break
        hand_over(who, depth + 1)
        print((WINS_WAR if depth else WINS_TRICK).format(winner=who))
        print(PILES.format(count1=deck_size(pile_a), count2=deck_size(pile_b)))
        tricks_so_far += 1
        if tricks_so_far >= TRICK_LIMIT and pile_a != None and pile_b != None:
            print(LIMIT_REACHED)
            break
    who = 1 if deck_size(pile_a) >= deck_size(pile_b) else 2
    clean_up(pile_a)
    clean_up(pile_b)
    return who
