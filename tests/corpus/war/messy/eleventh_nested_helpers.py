"""Defines its helpers inside play_round and shares the piles through nonlocal."""


def deck_size(head):
    tally = 0
    step = head
    while step != None:
        tally = tally + 1
        step = step.nextptr
    return tally


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    step = head
    for i in range(spot):
        step = step.nextptr
    return step


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    keep = None
    step = head
    tally = 0
    while step != None and tally != spot:
        keep = step
        step = step.nextptr
        tally += 1
    if step == None:
        return head
    if keep == None:
        head = step.nextptr
    else:
        keep.nextptr = step.nextptr
    step.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    step = head
    while step.nextptr != None:
        step = step.nextptr
    step.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    step = head
    while step.nextptr != None:
        step = step.nextptr
    keep = head.nextptr
    step.nextptr = head
    head.nextptr = None
    return keep


def clean_up(head):
    while head != None:
        keep = head.nextptr
        head.nextptr = None
        head = keep


def play_round():
    stock = open_card_deck()
    north = south = None

    def give(player, card):
        nonlocal north, south
        if player == 1:
            north = insert_back_deck(north, card)
        else:
            south = insert_back_deck(south, card)

    def take(player):
        nonlocal north, south
        if player == 1:
            card, north = north, remove_deck(north, 0)
        else:
            card, south = south, remove_deck(south, 0)
        return card

    def finish(player):
        clean_up(south if player == 1 else north)
        return player

    player = 1
    while stock:
        spot = random.randrange(deck_size(stock))
        give(player, copy_card(search(stock, spot)))
        stock = remove_deck(stock, spot)
        player = 2 if player == 1 else 1
    print(DECK_HAS.format(count=deck_size(stock)))

    while north and south:
        first, second = [take(1)], [take(2)]
        print(PLAYS.format(card1=first[-1].type, card2=second[-1].type))
        line = WINS_TRICK
        while compare_card(first[-1], second[-1]) == 0:
            print(TIE)
            line = WINS_WAR
            many = min(4, deck_size(north), deck_size(south))
            if many == 0:
                loser = 2 if deck_size(south) == 0 else 1
                print(CANNOT_FINISH.format(loser=loser))
                return finish(3 - loser)
            first += [take(1) for _ in range(many)]
            second += [take(2) for _ in range(many)]
            print(PLAYS.format(card1=first[-1].type, card2=second[-1].type))
        player = compare_card(first[-1], second[-1])
        for card in first + second:
            give(player, card)
        print(line.format(winner=player))
        print(PILES.format(count1=deck_size(north), count2=deck_size(south)))
    return finish(1 if north else 2)
