"""Model-written: one long play_round with a game_over flag and Python lists for the table."""


def deck_size(head):
    count = 0
    current = head
    while current is not None:
        count += 1
        current = current.nextptr
    return count


def search(head, spot):
    index = 0
    current = head
    while current is not None:
        if index == spot:
            return current
        index += 1
        current = current.nextptr
    return None


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    before = search(head, spot - 1)
    target = before.nextptr
    before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    current = head
    while current.nextptr is not None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    second = head.nextptr
    head.nextptr = None
    return insert_back_deck(second, head)


def clean_up(head):
    while head is not None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))

    # deal the cards
    p1 = None
    p2 = None
    for i in range(total):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if i % 2 == 0:
            p1 = insert_back_deck(p1, card)
        else:
            p2 = insert_back_deck(p2, card)

    # play
    tricks = 0
    game_over = False
    while not game_over:
        card1 = p1
        p1 = remove_deck(p1, 0)
        card2 = p2
        p2 = remove_deck(p2, 0)
        laid1 = [card1]
        laid2 = [card2]
        print(PLAYS.format(card1=card1.type, card2=card2.type))
        result = compare_card(card1, card2)
        had_war = False

        while result == 0 and not game_over:
            print(TIE)
            had_war = True
            if deck_size(p1) < 4 or deck_size(p2) < 4:
                if deck_size(p1) >= deck_size(p2):
                    print(CANNOT_FINISH.format(loser=2))
                else:
                    print(CANNOT_FINISH.format(loser=1))
                game_over = True
            else:
                for j in range(4):
                    laid1.append(p1)
                    p1 = remove_deck(p1, 0)
                    laid2.append(p2)
                    p2 = remove_deck(p2, 0)
                print(PLAYS.format(card1=laid1[-1].type, card2=laid2[-1].type))
                result = compare_card(laid1[-1], laid2[-1])

        if not game_over:
            for won in laid1 + laid2:
                if result == 1:
                    p1 = insert_back_deck(p1, won)
                else:
                    p2 = insert_back_deck(p2, won)
            if had_war:
                print(WINS_WAR.format(winner=result))
            else:
                print(WINS_TRICK.format(winner=result))
            print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
            tricks += 1
            if p1 is None or p2 is None:
                game_over = True
            elif tricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                game_over = True

    if deck_size(p1) >= deck_size(p2):
        winner = 1
    else:
        winner = 2
    clean_up(p1)
    clean_up(p2)
    return winner
