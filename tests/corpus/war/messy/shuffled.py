"""Model-written: a Game class that shuffles, and splits the deck in halves."""


def deck_size(head):
    size = 0
    while not empty(head):
        size += 1
        head = head.nextptr
    return size


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    node = head
    for _ in range(spot):
        node = node.nextptr
    return node


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    target = search(head, spot)
    if target is None:
        return head
    if spot == 0:
        head = target.nextptr
    else:
        before = search(head, spot - 1)
        before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    tail = search(head, deck_size(head) - 1)
    tail.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return -1
    else:
        return 0


def move_card_back(head):
    if head is None:
        return None
    insert_back_deck(head, copy_card(head))
    return remove_deck(head, 0)


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


class Game:
    def __init__(self):
        self.piles = {1: None, 2: None}

    def size(self, player):
        return deck_size(self.piles[player])

    def push(self, player, card):
        self.piles[player] = insert_back_deck(self.piles[player], card)

    def pop(self, player):
        card = self.piles[player]
        self.piles[player] = remove_deck(card, 0)
        return card

    def deal(self, deck):
        order = list(range(deck_size(deck)))
        random.shuffle(order)
        for i in range(len(order)):
            card = copy_card(search(deck, order[i]))
            if i < len(order) / 2:
                self.push(1, card)
            else:
                self.push(2, card)

    def trick(self):
        """Return the player who ran out of cards in a war, if any."""
        x = [self.pop(1)]
        y = [self.pop(2)]
        print(PLAYS.format(card1=x[-1].type, card2=y[-1].type))
        while x[-1].rank == y[-1].rank:
            print(TIE)
            for player in (1, 2):
                if self.size(player) < 4:
                    print(CANNOT_FINISH.format(loser=player))
                    return player
            for i in range(4):
                x.append(self.pop(1))
                y.append(self.pop(2))
            print(PLAYS.format(card1=x[-1].type, card2=y[-1].type))
        winner = 1 if x[-1].rank > y[-1].rank else 2
        for card in x + y:
            self.push(winner, card)
        print(WINS_TRICK.format(winner=winner))
        if len(x) > 1:
            print(WINS_WAR.format(winner=winner))
        return None


def play_round():
    game = Game()
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    game.deal(deck)
    winner = None
    for i in range(TRICK_LIMIT):
        out = game.trick()
        if out is not None:
            winner = out
            break
        print(PILES.format(count1=game.size(1), count2=game.size(2)))
        if game.size(1) == 0 or game.size(2) == 0:
            break
    else:
        print(LIMIT_REACHED)
    if winner is None:
        winner = 1 if game.size(1) >= game.size(2) else 2
    clean_up(game.piles[1])
    clean_up(game.piles[2])
    return winner
