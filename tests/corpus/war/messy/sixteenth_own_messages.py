"""Types every message by hand with f-strings."""


def deck_size(head):
    n = 0
    here = head
    while here:
        here = here.nextptr
        n = n + 1
    return n


def search(head, spot):
    while head is not None and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    hold = Card(card.rank, card.type, None)
    return hold


def remove_deck(head, spot):
    if spot < 0 or spot > 0 and spot >= deck_size(head):
        return head
    if spot == 0:
        hold = head.nextptr
        head.nextptr = None
        return hold
    here = head
    for i in range(spot - 1):
        here = here.nextptr
    hold = here.nextptr
    here.nextptr = hold.nextptr
    hold.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        here = head
        while here.nextptr:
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
    hold = head.nextptr
    here = head
    while here.nextptr is not None:
        here = here.nextptr
    here.nextptr = head
    head.nextptr = None
    return hold


def clean_up(head):
    while head is not None:
        hold = head.nextptr
        head.nextptr = None
        head = hold


def play_round():
    deck = open_card_deck()
    print("The deck has 52 cards.")
    me = None
    you = None
    mine = True
    while deck != None:
        num = random.randrange(deck_size(deck))
        new = copy_card(search(deck, num))
        deck = remove_deck(deck, num)
        if mine:
            me = insert_back_deck(me, new)
        else:
            you = insert_back_deck(you, new)
        mine = not mine
    while me != None and you != None:
        far = 0
        print(f"Player 1 plays {me.type}, Player 2 plays {you.type}")
        while search(me, far).rank == search(you, far).rank:
            print("Tie! WAR!")
            far += 4
            print(f"Player 1 plays {search(me, far).type}, Player 2 plays {search(you, far).type}")
        word = "trick" if far == 0 else "war"
        if search(me, far).rank > search(you, far).rank:
            for i in range(far + 1):
                me = move_card_back(me)
            for i in range(far + 1):
                me = insert_back_deck(me, copy_card(you))
                you = remove_deck(you, 0)
            print(f"Player 1 wins the {word}.")
        else:
            for i in range(far + 1):
                you = move_card_back(you)
            for i in range(far + 1):
                you = insert_back_deck(you, copy_card(me))
                me = remove_deck(me, 0)
            print(f"Player 2 wins the {word}.")
        print(f"Piles: Player 1 has {deck_size(me)}, Player 2 has {deck_size(you)}")
    print("Game over")
    if me == None:
        return 2
    return 1
