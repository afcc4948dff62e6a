class OutOfCards(Exception):
    def __init__(self, player):
        self.player = player


def deck_size(head):
    size = 0
    try:
        while True:
            head = head.nextptr
            size += 1
    except AttributeError:
        return size


def search(head, spot):
    try:
        assert spot >= 0
        for _ in range(spot):
            head = head.nextptr
        return head
    except (AttributeError, AssertionError):
        return None


def copy_card(card):
    try:
        return Card(card.rank, card.type)
    except AttributeError:
        return None


def remove_deck(head, spot):
    victim = search(head, spot)
    try:
        after = victim.nextptr
    except AttributeError:
        return head
    victim.nextptr = None
    try:
        search(head, spot - 1).nextptr = after
    except AttributeError:
        return after
    return head


def insert_back_deck(head, card):
    new = copy_card(card)
    try:
        search(head, deck_size(head) - 1).nextptr = new
    except AttributeError:
        return new
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    bottom = search(head, deck_size(head) - 1)
    top = head.nextptr
    bottom.nextptr = head
    head.nextptr = None
    return top


def clean_up(head):
    try:
        while True:
            after = head.nextptr
            head.nextptr = None
            head = after
    except AttributeError:
        pass


def draw(piles, player):
    card = piles[player]
    if card is None:
        raise OutOfCards(player)
    piles[player] = remove_deck(card, 0)
    return card


def battle(piles):
    first = [draw(piles, 1)]
    second = [draw(piles, 2)]
    print(PLAYS.format(card1=first[-1].type, card2=second[-1].type))
    while compare_card(first[-1], second[-1]) == 0:
        print(TIE)
        try:
            for _ in range(FACE_DOWN + 1):
                first.append(draw(piles, 1))
                second.append(draw(piles, 2))
        except OutOfCards as e:
            print(CANNOT_FINISH.format(loser=e.player))
            raise
        print(PLAYS.format(card1=first[-1].type, card2=second[-1].type))
    winner = compare_card(first[-1], second[-1])
    for card in first + second:
        piles[winner] = insert_back_deck(piles[winner], card)
    if len(first) == 1:
        print(WINS_TRICK.format(winner=winner))
    else:
        print(WINS_WAR.format(winner=winner))
    print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
    if piles[3 - winner] is None:
        raise OutOfCards(3 - winner)
    return winner


def play_round():
    random.seed(0)
    piles = {1: None, 2: None}
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player = 1
    try:
        while True:
            spot = random.randrange(deck_size(deck))
            piles[player] = insert_back_deck(piles[player], copy_card(search(deck, spot)))
            deck = remove_deck(deck, spot)
            player = 3 - player
    except ValueError:
        pass  # all dealt

    try:
        for _ in range(TRICK_LIMIT):
            winner = battle(piles)
        print(LIMIT_REACHED)
        return winner
    except OutOfCards as e:
        return 3 - e.player
    finally:
        clean_up(piles[1])
        clean_up(piles[2])
