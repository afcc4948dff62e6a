"""Adds friendly commentary around the game."""


def deck_size(head):
    i = 0
    current = head
    while current != None:
        i = i + 1
        current = current.nextptr
    return i


def search(head, spot):
    current = head
    i = 0
    while current is not None:
        if i == spot:
            return current
        current = current.nextptr
        i += 1
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    before = None
    current = head
    while current != None and spot != 0:
        before = current
        current = current.nextptr
        spot -= 1
    if current == None:
        return head
    if before == None:
        head = current.nextptr
    else:
        before.nextptr = current.nextptr
    current.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    current = head
    while current != None and current.nextptr != None:
        tmp = current.nextptr
        current.rank, tmp.rank = tmp.rank, current.rank
        current.type, tmp.type = tmp.type, current.type
        current = tmp
    return head


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    box = open_card_deck()
    print(DECK_HAS.format(count=deck_size(box)))
    print("Shuffling the cards...")
    hero = None
    rival = None
    for number in range(deck_size(box)):
        lucky = copy_card(search(box, random.randrange(deck_size(box))))
        box = remove_deck(box, 0)
        if number % 2 == 0:
            hero = insert_back_deck(hero, lucky)
        else:
            rival = insert_back_deck(rival, lucky)
    print("Let the battle begin!")
    battles = 0
    while hero != None and rival != None:
        if battles == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        battles += 1
        depth = 0
        print(PLAYS.format(card1=hero.rank, card2=rival.rank))
        champion = compare_card(hero, rival)
        while champion == 0:
            print(TIE)
            if depth > 0:
                depth += 1
            elif deck_size(hero) < 5 or deck_size(rival) < 5:
                champion = 2 if deck_size(hero) < deck_size(rival) else 1
                print(CANNOT_FINISH.format(loser=3 - champion))
                return champion
            else:
                depth = 4
            print(PLAYS.format(card1=search(hero, depth).rank, card2=search(rival, depth).rank))
            champion = compare_card(search(hero, depth), search(rival, depth))
        treasure = []
        for number in range(depth + 1):
            treasure.append(hero)
            hero = remove_deck(hero, 0)
        for number in range(depth + 1):
            treasure.append(rival)
            rival = remove_deck(rival, 0)
        for prize in treasure:
            if champion == 1:
                hero = insert_back_deck(hero, prize)
            else:
                rival = insert_back_deck(rival, prize)
        print((WINS_WAR if depth else WINS_TRICK).format(winner=champion))
        print(PILES.format(count1=deck_size(hero), count2=deck_size(rival)))
    print("Good game!")
    lead = deck_size(hero) - deck_size(rival)
    clean_up(hero)
    clean_up(rival)
    if lead > 0:
        return 1
    elif lead < 0:
        return 2
    return 0
