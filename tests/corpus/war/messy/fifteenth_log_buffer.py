"""Collects the lines and prints them afterwards."""


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    new = Card(card.rank, card.type, None)
    return new


def remove_deck(head, spot):
    last = None
    here = head
    while here:
        if spot == 0:
            if last:
                last.nextptr = here.nextptr
            else:
                head = here.nextptr
            here.nextptr = None
            return head
        spot -= 1
        last = here
        here = here.nextptr


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        end = head
        while end.nextptr:
            end = end.nextptr
        end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = top.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    stacks = [None, None]
    seat = 0
    while deck:
        pick = random.randrange(max(1, deck_size(deck) - 1))
        card = search(deck, pick)
        deck = remove_deck(deck, pick)
        stacks[seat] = insert_back_deck(stacks[seat], card)
        seat = (seat + 1) % 2
    remaining = TRICK_LIMIT
    while stacks[0] and stacks[1] and remaining > 0:
        log = []
        depth = 0
        winner = 0
        while not winner:
            ups = [search(s, depth) for s in stacks]
            if None in ups:
                winner = 1 if deck_size(stacks[0]) >= deck_size(stacks[1]) else 2
                log.append(CANNOT_FINISH.format(loser=3 - winner))
                for s in stacks:
                    clean_up(s)
                return winner
            log.append(PLAYS.format(card1=ups[0].type, card2=ups[1].type))
            winner = compare_card(*ups)
            if not winner:
                log.append(TIE)
                depth += FACE_DOWN + 1
        for seat in range(2):
            for _ in range(depth + 1):
                card = stacks[seat]
                stacks[seat] = remove_deck(card, 0)
                stacks[winner - 1] = insert_back_deck(stacks[winner - 1], card)
        log.append((WINS_WAR if depth else WINS_TRICK).format(winner=winner))
        log.append(PILES.format(count2=deck_size(stacks[0]), count1=deck_size(stacks[1])))
        print("\n".join(log))
        remaining -= 1
    if stacks[0] and stacks[1]:
        print(LIMIT_REACHED)
    for s in stacks:
        clean_up(s)
    return winner
