"""Model-written: one long function, with a pasted block for each case."""


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        newhead = head.nextptr
        head.nextptr = None
        return newhead
    before = search(head, spot - 1)
    before.nextptr = before.nextptr.nextptr
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.type > card2.type:
        return 1
    if card2.type > card1.type:
        return 2


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    player1 = None
    player2 = None
    for i in range(total):
        num = random.randrange(deck_size(deck))
        if i < total / 2:
            player1 = insert_back_deck(player1, copy_card(search(deck, num)))
            deck = remove_deck(deck, num)
        else:
            player2 = insert_back_deck(player2, copy_card(search(deck, num)))
            deck = remove_deck(deck, num)

    for turn in range(1000):
        print(PLAYS.format(card1=player1.type, card2=player2.type))
        if compare_card(player1, player2) == 1:
            player1 = insert_back_deck(player1, copy_card(player1))
            player1 = insert_back_deck(player1, copy_card(player2))
            player1 = remove_deck(player1, 0)
            player2 = remove_deck(player2, 0)
            print(WINS_TRICK.format(winner=1))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        elif compare_card(player1, player2) == 2:
            player2 = insert_back_deck(player2, copy_card(player1))
            player2 = insert_back_deck(player2, copy_card(player2))
            player1 = remove_deck(player1, 0)
            player2 = remove_deck(player2, 0)
            print(WINS_TRICK.format(winner=1))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        else:
            print(TIE)
            up = 4
            if deck_size(player1) <= up or deck_size(player2) <= up:
                if deck_size(player1) >= deck_size(player2):
                    print(CANNOT_FINISH.format(loser=2))
                    clean_up(player1)
                    clean_up(player2)
                    return 1
                else:
                    print(CANNOT_FINISH.format(loser=1))
                    clean_up(player1)
                    clean_up(player2)
                    return 2
            if compare_card(search(player1, up), search(player2, up)) == 1:
                for i in range(up + 1):
                    player1 = insert_back_deck(player1, copy_card(player1))
                    player1 = remove_deck(player1, 0)
                for i in range(up + 1):
                    player1 = insert_back_deck(player1, copy_card(player2))
                    player2 = remove_deck(player2, 0)
                print(WINS_WAR.format(winner=1))
            else:
                for i in range(up + 1):
                    player2 = insert_back_deck(player2, copy_card(player1))
                    player1 = remove_deck(player1, 0)
                for i in range(up + 1):
                    player2 = insert_back_deck(player2, copy_card(player2))
                    player2 = remove_deck(player2, 0)
                print(WINS_WAR.format(winner=2))
        if deck_size(player1) == 0:
            clean_up(player2)
            return 2
        if deck_size(player2) == 0:
            clean_up(player1)
            return 1

    print(LIMIT_REACHED)
    clean_up(player1)
    clean_up(player2)
