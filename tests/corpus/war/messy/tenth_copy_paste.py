"""Model-written: every case pasted out in full, with typed-in messages."""


def search(head, spot):
    temp = head
    count = 0
    while temp != None:
        if count == spot:
            return copy_card(temp)
        temp = temp.nextptr
        count += 1
    return None


def insert_back_deck(head, card):
    new = Card(card.rank, card.type)
    if head == None:
        return new
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
    temp.nextptr = new
    return head


def move_card_back(head):
    temp = head
    head = head.nextptr
    temp.nextptr = None
    temp2 = head
    while temp2.nextptr != None:
        temp2 = temp2.nextptr
    temp2.nextptr = temp
    return head


def play_round():
    deck = open_card_deck()
    print("The deck has 52 cards.")
    p1 = None
    p2 = None
    while deck != None:
        num = random.randrange(deck_size(deck))
        p1 = insert_back_deck(p1, copy_card(search(deck, num)))
        deck = remove_deck(deck, num)
        if deck != None:
            num = random.randrange(deck_size(deck))
            p2 = insert_back_deck(p2, copy_card(search(deck, num)))
            deck = remove_deck(deck, num)
    x = 0
    while p1 != None and p2 != None:
        print("Player 1 plays " + p1.type + ". Player 2 plays " + p2.type + ".")
        if compare_card(p1, p2) == 1:
            print("Player 1 wins the trick.")
            p1 = insert_back_deck(p1, copy_card(p2))
            p1 = move_card_back(p1)
            p2 = remove_deck(p2, 0)
        elif compare_card(p1, p2) == 2:
            print("Player 2 wins the trick.")
            p2 = insert_back_deck(p2, copy_card(p1))
            p2 = move_card_back(p2)
            p1 = remove_deck(p1, 0)
        else:
            print("Tie! WAR!")
            if deck_size(p1) < 5:
                print("Player 1 cannot finish the war.")
                return 2
            w1 = search(p1, 4)
            w2 = search(p2, 4)
            print("Player 1 plays " + w1.type + ". Player 2 plays " + w2.type + ".")
            if compare_card(w1, w2) == 1:
                print("Player 1 wins the war.")
                p1 = insert_back_deck(p1, copy_card(search(p2, 0)))
                p1 = insert_back_deck(p1, copy_card(search(p2, 1)))
                p1 = insert_back_deck(p1, copy_card(search(p2, 2)))
                p1 = insert_back_deck(p1, copy_card(search(p2, 3)))
                p1 = insert_back_deck(p1, copy_card(search(p2, 4)))
                for i in range(5):
                    p1 = move_card_back(p1)
                    p2 = remove_deck(p2, 0)
            else:
                print("Player 2 wins the war.")
                p2 = insert_back_deck(p2, copy_card(search(p1, 0)))
                p2 = insert_back_deck(p2, copy_card(search(p1, 1)))
                p2 = insert_back_deck(p2, copy_card(search(p1, 2)))
                p2 = insert_back_deck(p2, copy_card(search(p1, 3)))
                p2 = insert_back_deck(p2, copy_card(search(p1, 4)))
                for i in range(5):
                    p2 = move_card_back(p2)
                    p1 = remove_deck(p1, 0)
        print("Piles: player 1 has " + str(deck_size(p1)) + ", player 2 has " + str(deck_size(p2)) + ".")
        x += 1
        if x == 1000:
            print("Trick limit reached.")
            break
    if deck_size(p1) >= deck_size(p2):
        return 1
    else:
        return 2
