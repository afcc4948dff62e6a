"""Uses helpers as if they could change their arguments."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    cur = head
    counter = 0
    while cur is not None:
        if counter == spot:
            return cur
        cur = cur.nextptr
        counter += 1
    return None


def copy_card(card):
    saved = Card(card.rank, card.type, None)
    return saved


def remove_deck(head, spot):
    last = None
    cur = head
    while cur != None and spot != 0:
        last = cur
        cur = cur.nextptr
        spot -= 1
    if cur == None:
        return head
    if last == None:
        head = cur.nextptr
    else:
        last.nextptr = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    saved = head.nextptr
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    cur.nextptr = head
    head.nextptr = None
    return saved


def clean_up(head):
    while head:
        saved = head.nextptr
        head.nextptr = None
        head = saved


def give(pile, cards):
    for card in cards:
        pile = insert_back_deck(pile, card)


def count_trick(tricks):
    tricks += 1


def ahead(pile1, pile2):
    if deck_size(pile2) > deck_size(pile1):
        return 2
    return 1


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1 = pile2 = None
    for left in range(deck_size(deck), 0, -1):
        spot = random.randrange(left)
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if deck_size(pile1) > deck_size(pile2):
            pile2 = insert_back_deck(pile2, card)
        else:
            pile1 = insert_back_deck(pile1, card)
    tricks = 0
    while not empty(pile1) and not empty(pile2):
        cards = [pile1, pile2]
        pile1 = remove_deck(pile1, 0)
        pile2 = remove_deck(pile2, 0)
        print(PLAYS.format(card1=cards[0].type, card2=cards[1].type))
        result = compare_card(cards[0], cards[1])
        if result == 0:
            print(TIE)
            while result == 0:
                if deck_size(pile1) < 4 or deck_size(pile2) < 4:
                    print(CANNOT_FINISH)
                    return ahead(pile1, pile2)
                for i in range(4):
                    cards += [pile1, pile2]
                    pile1 = remove_deck(pile1, 0)
                    pile2 = remove_deck(pile2, 0)
                print(PLAYS.format(card1=cards[-2].type, card2=cards[-1].type))
                result = compare_card(cards[-2], cards[-1])
            print(WINS_WAR.format(winner=result))
        else:
            print(WINS_TRICK.format(winner=result))
        give(pile1 if result == 1 else pile2, cards)
        print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
        count_trick(tricks)
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    return ahead(pile1, pile2)
