def deck_size(head):
    def count(node, so_far):
        return so_far if node is None else count(node.nextptr, so_far + 1)
    return count(head, 0)


def search(head, spot):
    def look(node, at):
        if node is None or at == spot:
            return node
        return look(node.nextptr, at + 1)
    return look(head, 0)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    def cut(node):
        rest = node.nextptr
        node.nextptr = None
        return rest

    if search(head, spot) is None:
        return head
    if spot == 0:
        return cut(head)
    before = search(head, spot - 1)
    before.nextptr = cut(before.nextptr)
    return head


def insert_back_deck(head, card):
    def last(node):
        while node.nextptr is not None:
            node = node.nextptr
        return node

    if head is None:
        return card
    last(head).nextptr = card
    return head


def compare_card(card1, card2):
    def beats(a, b):
        return a.rank > b.rank
    return 1 if beats(card1, card2) else 2 if beats(card2, card1) else 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    if head is not None:
        clean_up(remove_deck(head, 0))


def play_round():
    left = right = None
    pot_left = []
    pot_right = []

    def say(template, **values):
        print(template.format(**values))

    def give(player, card):
        nonlocal left, right
        if player == 1:
            left = insert_back_deck(left, card)
        else:
            right = insert_back_deck(right, card)

    def deal():
        deck = open_card_deck()
        say(DECK_HAS, count=deck_size(deck))
        order = list(range(deck_size(deck)))
        random.shuffle(order)
        for turn, spot in enumerate(order):
            give(turn % 2 + 1, copy_card(search(deck, spot)))
        clean_up(deck)

    def lay():
        nonlocal left, right
        pot_left.append(left)
        pot_right.append(right)
        left = remove_deck(left, 0)
        right = remove_deck(right, 0)

    def leader():
        return 1 if deck_size(left) >= deck_size(right) else 2

    def trick():
        lay()
        say(PLAYS, card1=pot_left[-1], card2=pot_right[-1])
        best = compare_card(pot_left[-1], pot_right[-1])
        if best == 0:
            say(TIE)
            if deck_size(left) < 4 or deck_size(right) < 4:
                say(CANNOT_FINISH, player=3 - leader())
                return False
            for _ in range(FACE_DOWN):
                lay()
            return True
        for card in pot_left + pot_right:
            give(best, card)
        say(WINS_TRICK, winner=best)
        pot_left.clear()
        pot_right.clear()
        say(PILES, count1=deck_size(left), count2=deck_size(right))
        return left is not None and right is not None

    def finish():
        clean_up(left)
        clean_up(right)
        return leader()

    deal()
    for _ in range(TRICK_LIMIT):
        if not trick():
            return finish()
    say(LIMIT_REACHED)
    return finish()
