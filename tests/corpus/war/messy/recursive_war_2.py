"""Model-written: recursion wherever it fits."""


def deck_size(head):
    if head.nextptr is None:
        return 1
    return 1 + deck_size(head.nextptr)


def size(pile):
    return 0 if empty(pile) else deck_size(pile)


def deal(deck, first, second, turn):
    if empty(deck):
        return first, second
    spot = 0 if size(deck) == 1 else random.randrange(size(deck))
    card = search(deck, spot)
    rest = remove_deck(deck, spot)
    if turn == 1:
        return deal(rest, insert_back_deck(first, card), second, 2)
    return deal(rest, first, insert_back_deck(second, card), 1)


def take(pile, n):
    if n == 0:
        return [], pile
    others, rest = take(remove_deck(pile, 0), n - 1)
    return [pile] + others, rest


def put(pile, cards):
    if cards == []:
        return pile
    return put(insert_back_deck(pile, cards[0]), cards[1:])


def battle(first, second, n, old1, old2):
    new1, first = take(first, n)
    new2, second = take(second, n)
    print(PLAYS.format(card1=new1[-1].type, card2=new2[-1].type))
    winner = compare_card(new1[-1], new2[-1])
    if winner == 0:
        print(TIE)
        if size(first) < 4:
            return first, second, False
        return battle(first, second, 4, new1, new2)
    if winner == 1:
        first = put(first, old1 + new1 + old2 + new2)
    else:
        second = put(second, old1 + new1 + old2 + new2)
    print((WINS_TRICK if n == 1 else WINS_WAR).format(winner=winner))
    print(PILES.format(count1=size(first), count2=size(second)))
    return first, second, True


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=size(deck)))
    first, second = deal(deck, None, None, 1)
    for _ in range(TRICK_LIMIT):
        first, second, finished = battle(first, second, 1, [], [])
        if not finished:
            winner = 1 if size(first) >= size(second) else 2
            print(CANNOT_FINISH.format(loser=3 - winner))
            break
        if empty(first) or empty(second):
            winner = 2 if empty(first) else 1
            break
    else:
        print(LIMIT_REACHED)
        winner = 1 if size(first) > size(second) else 2
    clean_up(first)
    clean_up(second)
    return winner
