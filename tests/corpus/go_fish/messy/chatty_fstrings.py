"""Model-written: likes f-strings and talks to the player."""


def take_turn(players, me, deck):
    current = players[me]
    print(f"*** {current.name}'s turn ***")
    if me == HUMAN:
        show_table(players)
    again = True
    while again:
        who, what = human_request(players, me) if me == HUMAN else computer_request(players, me)
        other = players[who]
        print(f"{current.name}: Hey {other.name}, got any {rank_name(what)}s?")
        if find_rank(other.hand, what) is not None:
            other.hand, card = remove_rank(other.hand, what)
            other.hand_count -= 1
            print(f"{other.name}: Yes, here is my {card}")
            add_card(current, card)
        else:
            again = False
            print(f"{other.name}: Nope, GO FISH")
            if not deck:
                return False
            card = deck.pop()
            print(f"{current.name} picked up the {card}")
            if add_card(current, card) and me == HUMAN:
                print("Lucky, a pair!")
        for x in (current, other):
            if x.hand_count == 0:
                draw_cards(x, deck, HAND_SIZE)
        if current.hand_count == 0 or other.hand_count == 0:
            return False
    return True


def play_game(players, deck):
    for x in players:
        draw_cards(x, deck, HAND_SIZE)
    n = 0
    while take_turn(players, n % len(players), deck):
        n += 1
    print("GAME OVER!!!")
    for x in players:
        print(f"{x.name} got {x.pair_count} pairs")
    best = [players[i] for i in find_winners(players)]
    if len(best) == 1:
        print(f"The winner is {best[0].name} with {best[0].pair_count} pairs")
    else:
        print(f"Tie between {join_names([b.name for b in best])} with {best[0].pair_count} pairs")
    for x in players:
        clean_up(x.hand)
        clean_up(x.pairs)
        x.hand = None
        x.pairs = None
