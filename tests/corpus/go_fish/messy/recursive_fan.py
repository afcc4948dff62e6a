"""Model-written: uses recursion wherever a loop would do."""


def clean_up(head):
    if head is None:
        return
    head.next = None
    clean_up(head.next)


def top_up(people, deck):
    if people == []:
        return True
    if people[0].hand is None:
        draw_cards(people[0], deck, HAND_SIZE)
    rest = top_up(people[1:], deck)
    return rest and people[0].hand is not None


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
        seat, rank = human_request(players, me)
    else:
        seat, rank = computer_request(players, me)
    asker, other = players[me], players[seat]
    print(ASKS.format(asker=asker.name, asked=other.name, rank=rank_name(rank)))
    other.hand, card = remove_rank(other.hand, rank)
    # base case
    if card is None:
        print(GO_FISH.format(name=other.name))
        if deck == []:
            return False
        card = deck.pop()
        pair = add_card(asker, card)
        if me == HUMAN:
            print(YOU_DRAW.format(card=card))
            if pair:
                print(LUCKY_DRAW)
        return True
    # recursive case
    other.hand_count -= 1
    print(HANDS_OVER.format(name=other.name, card=card))
    add_card(asker, card)
    if not top_up([asker, other], deck):
        return False
    take_turn(players, me, deck)
    return True


def deal(players, deck):
    if players != []:
        draw_cards(players[0], deck, HAND_SIZE)
        deal(players[1:], deck)


def play_from(players, seat, deck):
    if take_turn(players, seat, deck):
        play_from(players, (seat + 1) % len(players), deck)


def names_of(players, seats):
    if seats == []:
        return []
    return names_of(players, seats[1:]) + [players[seats[0]].name]


def finish(players):
    if players == []:
        return
    p = players[0]
    if p.pair_count == 1:
        print(HAS_ONE_PAIR.format(name=p.name))
    else:
        print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    clean_up(p.hand)
    clean_up(p.pairs)
    p.hand = p.pairs = None
    finish(players[1:])


def play_game(players, deck):
    deal(players, deck)
    play_from(players, 0, deck)
    print(GAME_OVER)
    finish(players)
    seats = find_winners(players)
    best = players[seats[0]].pair_count
    if len(seats) > 1:
        print(TIE.format(ways=len(seats), names=join_names(names_of(players, seats)), count=best))
    else:
        print(WINNER.format(name=players[seats[0]].name, count=best))
    return seats
