"""Model-written: numbers and messages typed straight into the code."""


def search(head, spot):
    i = 0
    while i != spot:
        head = head.nextptr
        i += 1
    return head


def copy_card(card):
    c = Card(card.rank, card.type)
    return c


def move_card_back(head):
    c = copy_card(head)
    head = remove_deck(head, 0)
    head = insert_back_deck(head, c)
    return head


def play_round():
    deck = open_card_deck()
    print("The deck has 52 cards.")
    user = None
    comp = None
    n = deck_size(deck)
    while n > 0:
        x = random.randint(0, n - 1)
        if n % 2 == 1:
            user = insert_back_deck(user, copy_card(search(deck, x)))
        else:
            comp = insert_back_deck(comp, copy_card(search(deck, x)))
        deck = remove_deck(deck, x)
        n -= 1

    t = 0
    while deck_size(user) != 52 and deck_size(comp) != 52:
        print("Player 1 plays %s. Player 2 plays %s." % (user.type, comp.type))
        k = 0
        while compare_card(search(user, k), search(comp, k)) == 0:
            print("Tie! WAR!")
            k += 4
            if deck_size(user) < k + 1 or deck_size(comp) < k + 1:
                if deck_size(user) < deck_size(comp):
                    print("Player 1 cannot finish the war.")
                    return 2
                else:
                    print("Player 2 cannot finish the war.")
                    return 1
            print("Player 1 plays %s. Player 2 plays %s." % (search(user, k).type, search(comp, k).type))
        if compare_card(search(user, k), search(comp, k)) == 1:
            for j in range(k + 1):
                user = move_card_back(user)
            for j in range(k + 1):
                user = insert_back_deck(user, copy_card(comp))
                comp = remove_deck(comp, 0)
            print("Player 1 wins the trick.")
        else:
            for j in range(k + 1):
                comp = move_card_back(comp)
            for j in range(k + 1):
                comp = insert_back_deck(comp, copy_card(user))
                user = remove_deck(user, 0)
            print("Player 2 wins the trick.")
        print("Piles: player 1 has %d, player 2 has %d." % (deck_size(user), deck_size(comp)))
        t += 1
        if t == 1000 and user != None and comp != None:
            print("Trick limit reached.")
            break

    if deck_size(user) >= deck_size(comp):
        clean_up(user)
        return 1
    else:
        clean_up(comp)
        return 2
