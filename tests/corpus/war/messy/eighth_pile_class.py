"""Model-written: a Pile class wrapped round the list functions."""


def search(head, spot):
    if spot < 0:
        return None
    node = head
    while spot > 0:
        node = node.nextptr
        spot -= 1
    return node


class Pile:
    def __init__(self, head=None):
        self.head = head

    def size(self):
        return deck_size(self.head)

    def take(self, spot=0):
        card = search(self.head, spot)
        self.head = remove_deck(self.head, spot)
        return card

    def add(self, card):
        self.head = insert_back_deck(self.head, card)


def play_round():
    deck = Pile(open_card_deck())
    one = Pile()
    two = Pile()
    print(DECK_HAS.format(count=deck.size()))
    for n in range(deck.size()):
        card = deck.take(random.randrange(deck.size()))
        if n % 2 == 0:
            one.add(card)
        else:
            two.add(card)

    result = None
    played = 0
    while result is None:
        x = [one.take()]
        y = [two.take()]
        print(PLAYS.format(card1=x[0].type, card2=y[0].type))
        best = compare_card(x[0], y[0])
        while best == 0:
            print(TIE)
            if len(x) == 1 and min(one.size(), two.size()) < 4:
                result = 2 if two.size() > one.size() else 1
                print(CANNOT_FINISH.format(loser=result))
                break
            for n in range(4):
                x.append(one.take())
                y.append(two.take())
            print(PLAYS.format(card1=x[-1].type, card2=y[-1].type))
            best = compare_card(x[-1], y[-1])
        if result is not None:
            break

        if best == 1:
            for card in x + y:
                one.add(card)
        else:
            for card in y + x:
                two.add(card)
        if len(x) > 1:
            print(WINS_WAR.format(winner=best))
        else:
            print(WINS_TRICK.format(winner=best))
        print(PILES.format(count1=one.size(), count2=two.size()))

        played += 1
        if one.size() == 0:
            result = 2
        elif two.size() == 0:
            result = 1
        elif played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            result = 2 if two.size() > one.size() else 1

    clean_up(one.head)
    clean_up(two.head)
    return result
