"""Model-written: piles in globals, flags, counts kept in variables, recursive list functions."""

hand1 = None
hand2 = None
count1 = 0
count2 = 0


def deck_size(head):
    if head is None:
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    twin = Card(0, "")
    twin.rank = card.rank
    twin.type = card.type
    return twin


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    higher = 0
    if card1.rank > card2.rank:
        higher = 1
    if card2.rank > card1.rank:
        higher = 2
    return higher


def move_card_back(head):
    if head is None:
        return None
    others = head.nextptr
    head.nextptr = None
    return insert_back_deck(others, head)


def clean_up(head):
    if head is None:
        return
    clean_up(head.nextptr)
    head.nextptr = None


def give(player, card):
    global hand1, hand2, count1, count2
    if player == 1:
        hand1 = insert_back_deck(hand1, card)
        count1 += 1
    else:
        hand2 = insert_back_deck(hand2, card)
        count2 += 1


def draw(player):
    global hand1, hand2, count1, count2
    if player == 1:
        top = hand1
        hand1 = hand1.nextptr
        count1 -= 1
    else:
        top = hand2
        hand2 = hand2.nextptr
        count2 -= 1
    top.nextptr = None
    return top


def reset():
    global hand1, hand2, count1, count2
    clean_up(hand1)
    clean_up(hand2)
    hand1 = None
    hand2 = None
    count1 = 0
    count2 = 0


def play_round():
    reset()
    deck = open_card_deck()
    remaining = deck_size(deck)
    print(DECK_HAS.format(count=remaining))
    first_players_turn = True
    while remaining > 0:
        pick = random.randrange(remaining)
        chosen = search(deck, pick)
        deck = remove_deck(deck, pick)
        remaining -= 1
        if first_players_turn:
            give(1, chosen)
        else:
            give(2, chosen)
        first_players_turn = not first_players_turn

    game_over = False
    played = 0
    while not game_over:
        laid1 = []
        laid2 = []
        at_war = False
        decided = False
        while not decided and not game_over:
            if at_war:
                for _ in range(3):
                    laid1.append(draw(1))
                    laid2.append(draw(2))
            face1 = draw(1)
            face2 = draw(2)
            laid1.append(face1)
            laid2.append(face2)
            print(PLAYS.format(card1=face1.type, card2=face2.type))
            best = compare_card(face1, face2)
            if best != 0:
                decided = True
            else:
                print(TIE)
                at_war = True
                if count1 <= 3 or count2 <= 3:
                    game_over = True
        if game_over:
            if count1 < count2:
                print(CANNOT_FINISH.format(loser=1))
            else:
                print(CANNOT_FINISH.format(loser=2))
        else:
            for card in laid1 + laid2:
                give(best, card)
            if at_war:
                print(WINS_WAR.format(winner=best))
            else:
                print(WINS_TRICK.format(winner=best))
            print(PILES.format(count1=count1, count2=count2))
            played += 1
            if count1 == 0 or count2 == 0:
                game_over = True
            elif played == TRICK_LIMIT:
                print(LIMIT_REACHED)
                game_over = True

    winner = 1
    if count2 > count1:
        winner = 2
    reset()
    return winner
