"""Collects its lines in a list and prints them at the end."""


def deck_size(head):
    k = 0
    current = head
    while current != None:
        k = k + 1
        current = current.nextptr
    return k


def search(head, spot):
    current = head
    k = 0
    while current is not None:
        if k == spot:
            return current
        current = current.nextptr
        k += 1
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return head
    current = head
    if spot == 0:
        head = head.nextptr
    else:
        for k in range(spot):
            behind = current
            current = current.nextptr
        behind.nextptr = current.nextptr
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
    saved = 0
    if card1.rank > card2.rank:
        saved = 1
    if card2.rank > card1.rank:
        saved = 2
    return saved


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    saved = head.nextptr
    current = saved
    while current.nextptr is not None:
        current = current.nextptr
    current.nextptr = head
    head.nextptr = None
    return saved


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    log = []
    deck = open_card_deck()
    stacks = {1: None, 2: None}
    seat = 1
    while deck is not None:
        index = random.randrange(deck_size(deck))
        stacks[seat] = insert_back_deck(stacks[seat], copy_card(search(deck, index)))
        deck = remove_deck(deck, index)
        seat = 2 if seat == 1 else 1
    log.append(DECK_HAS.format(count=deck_size(stacks[1])))
    total = 0
    while stacks[1] and stacks[2] and total < TRICK_LIMIT:
        total += 1
        shown = {1: [], 2: []}
        batch = 1
        while True:
            for seat in stacks:
                for _ in range(batch):
                    shown[seat].append(stacks[seat])
                    stacks[seat] = remove_deck(stacks[seat], 0)
            log.append(PLAYS.format(card1=shown[1][-1], card2=shown[2][-1]))
            taker = compare_card(shown[1][-1], shown[2][-1])
            if taker != 0:
                break
            log.append(TIE)
            batch = FACE_DOWN + 1
            if deck_size(stacks[1]) < batch or deck_size(stacks[2]) < batch:
                taker = max(stacks, key=lambda s: deck_size(stacks[s]))
                log.append(CANNOT_FINISH.format(loser=3 - taker))
                return taker
        for card in shown[1] + shown[2]:
            card.nextptr = stacks[taker]
            stacks[taker] = card
        log.append((WINS_TRICK if batch == 1 else WINS_WAR).format(winner=taker))
        log.append(PILES.format(count1=deck_size(stacks[1]), count2=deck_size(stacks[2])))
    if stacks[1] and stacks[2]:
        log.append(LIMIT_REACHED)
    print("\n".join(log))
    taker = max(stacks, key=lambda s: deck_size(stacks[s]))
    clean_up(stacks[1])
    clean_up(stacks[2])
    return taker
