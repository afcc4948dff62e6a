"""Builds its messages by joining strings and narrates as it goes."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    thing = head
    howmany = 0
    while thing != None:
        if howmany == spot:
            return thing
        thing = thing.nextptr
        howmany += 1
    return None


def copy_card(card):
    thing2 = Card(card.rank, card.type, None)
    return thing2


def remove_deck(head, spot):
    thing2 = None
    thing = head
    howmany = 0
    while thing != None and howmany != spot:
        thing2 = thing
        thing = thing.nextptr
        howmany += 1
    if thing == None:
        return head
    if thing2 == None:
        head = thing.nextptr
    else:
        thing2.nextptr = thing.nextptr
    thing.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    thing = head
    while thing.nextptr != None:
        thing = thing.nextptr
    thing.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.type == card2.type:
        return 0
    else:
        return 2


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    insert_back_deck(head, copy_card(head))
    return head.nextptr


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    random.seed(0)
    deck = open_card_deck()
    print("The deck has " + str(deck_size(deck)) + " cards.")
    print("dealing...")
    me = None
    you = None
    for i in range(deck_size(deck)):
        pick = random.randrange(deck_size(deck))
        thing = search(deck, pick)
        deck = remove_deck(deck, pick)
        if i % 2 == 0:
            me = insert_back_deck(me, thing)
        else:
            you = insert_back_deck(you, thing)
    turn = 0
    while me != None and you != None and turn < 1000:
        turn += 1
        print("turn " + str(turn))
        print("Player 1 plays " + me.type + ". Player 2 plays " + you.type + ".")
        up = 0
        word = "trick"
        while search(me, up).rank == search(you, up).rank:
            print("Tie! W-A-R!")
            word = "war"
            if deck_size(me) < 5 or deck_size(you) < 5:
                if deck_size(me) < deck_size(you):
                    print("Player 1 cannot finish the war.")
                    return "2"
                print("Player 2 cannot finish the war.")
                return "1"
            up += 4
        champ = "1" if search(me, up).rank > search(you, up).rank else "2"
        stuff = []
        for i in range(up + 1):
            stuff.append(me)
            me = remove_deck(me, 0)
        for i in range(up + 1):
            stuff.append(you)
            you = remove_deck(you, 0)
        for thing in stuff:
            if champ == "1":
                me = insert_back_deck(me, thing)
            else:
                you = insert_back_deck(you, thing)
        print("Player " + champ + " wins the " + word + ".")
        print(
            "Piles: player 1 has "
            + str(deck_size(me))
            + ", player 2 has "
            + str(deck_size(you))
            + "."
        )
    champ = "1" if deck_size(me) >= deck_size(you) else "2"
    clean_up(me)
    clean_up(you)
    return champ
