"""Model-written: exceptions for control flow."""


class OutOfCards(Exception):
    pass


def ask_int(prompt, low, high):
    try:
        value = int(read_line(prompt))
    except ValueError:
        print(NOT_A_NUMBER)
        return ask_int(prompt, low, high)
    if value not in range(low, high + 1):
        print(OUT_OF_RANGE.format(low=low, high=high))
    return value


def restock(*people, deck):
    for person in people:
        if person.hand is None:
            draw_cards(person, deck, HAND_SIZE)
    for person in people:
        if person.hand is None:
            raise OutOfCards


def requests(players, me, deck):
    mine = players[me]
    while True:
        seat, rank = human_request(players, me) if me == HUMAN else computer_request(players, me)
        theirs = players[seat]
        print(ASKS.format(asker=mine.name, asked=theirs.name, rank=rank_name(rank)))
        try:
            card = find_rank(theirs.hand, rank).card
        except AttributeError:
            break
        theirs.hand = remove_rank(theirs.hand, rank)[0]
        theirs.hand_count -= 1
        print(HANDS_OVER.format(name=theirs.name, card=card))
        add_card(mine, card)
        went_out = mine.hand is None
        restock(mine, theirs, deck=deck)
        if went_out:
            return
    print(GO_FISH.format(name=theirs.name))
    try:
        card = deck.pop()
    except IndexError:
        raise OutOfCards
    paired = add_card(mine, card)
    if me == HUMAN:
        print(LUCKY_DRAW if paired else YOU_DRAW.format(card=card))
    restock(mine, theirs, deck=deck)


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
    try:
        requests(players, me, deck)
    except OutOfCards:
        print(GAME_OVER)
        return False
    return True


def play_game(players, deck):
    for person in players:
        draw_cards(person, deck, HAND_SIZE)
    try:
        while True:
            for seat in range(len(players)):
                if not take_turn(players, seat, deck):
                    raise OutOfCards
    except OutOfCards:
        print(GAME_OVER)
    for person in players:
        if person.pair_count != 1:
            print(HAS_PAIRS.format(name=person.name, count=person.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=person.name))
    seats = find_winners(players)
    top = players[seats[0]]
    try:
        (only,) = seats
    except ValueError:
        names = join_names([players[seat].name for seat in seats])
        print(TIE.format(ways=len(seats), names=names, count=top.pair_count))
        return seats
    print(WINNER.format(name=players[only].name, count=top.pair_count))
    for person in players:
        clean_up(person.hand)
        clean_up(person.pairs)
        person.hand, person.pairs = None, None
    return seats
