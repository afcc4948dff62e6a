"""Model-written: a student who came from Scheme, with recursion, inner functions and nonlocal."""


def deck_size(head):
    def count(cell, so_far):
        return so_far if cell is None else count(cell.nextptr, so_far + 1)

    return count(head, 0)


def search(head, spot):
    if head is None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        tail = head.nextptr
        head.nextptr = None
        return tail
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    x, y = card1.rank, card2.rank
    return 1 if x > y else 2 if y > x else 0


def move_card_back(head):
    if head is None:
        return head
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    xs = ys = None

    def give(who, card):
        nonlocal xs, ys
        if who == 1:
            xs = insert_back_deck(xs, card)
        else:
            ys = insert_back_deck(ys, card)

    def deal(cards, who):
        if cards is None:
            return
        k = random.randrange(deck_size(cards))
        pick = search(cards, k)
        cards = remove_deck(cards, k)
        give(who, pick)
        deal(cards, 3 - who)

    def pop_both():
        nonlocal xs, ys
        pair = (xs, ys)
        xs, ys = remove_deck(xs, 0), remove_deck(ys, 0)
        return pair

    def bigger():
        return 2 if deck_size(xs) < deck_size(ys) else 1

    def fight(pairs):
        a, b = pop_both()
        pairs.append((a, b))
        print(PLAYS.format(card1=a, card2=b))
        verdict = compare_card(a, b)
        if verdict != 0:
            return verdict
        print(TIE)
        if search(xs, FACE_DOWN) is None or search(ys, FACE_DOWN) is None:
            return None
        pairs.extend([pop_both() for _ in range(FACE_DOWN)])
        return fight(pairs)

    def finish():
        answer = bigger()
        clean_up(xs)
        clean_up(ys)
        return answer

    whole = open_card_deck()
    print(DECK_HAS.format(count=deck_size(whole)))
    deal(whole, FIRST_DEALT)
    for _ in range(TRICK_LIMIT):
        table = []
        victor = fight(table)
        if victor is None:
            print(CANNOT_FINISH.format(loser=3 - bigger()))
            break
        spoils = [p[0] for p in table] + [p[1] for p in table]
        for s in spoils:
            give(victor, s)
        line = WINS_TRICK if len(table) == 1 else WINS_WAR
        print(line.format(winner=victor))
        print(PILES.format(count1=deck_size(xs), count2=deck_size(ys)))
        if xs is None or ys is None:
            break
    else:
        print(LIMIT_REACHED)
    return finish()
