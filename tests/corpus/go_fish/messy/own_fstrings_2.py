"""Model-written: types every message as an f-string and ignores the templates."""


def ask_int(prompt, low, high):
    while True:
        try:
            n = int(read_line(prompt))
            if n in range(low, high):
                return n
            print(f"Please pick a number from {low} to {high}.")
        except ValueError:
            print("That is not a whole number.")


def take_turn(players, me, deck):
    guy = players[me]
    if me == 0:
        show_table(players)
    while True:
        s, r = human_request(players, me) if me == 0 else computer_request(players, me)
        opp = players[s]
        print(f'{guy.name} asks {opp.name}: "Any {rank_name(r)}s?"')
        opp.hand, got = remove_rank(opp.hand, r)
        if got:
            opp.hand_count -= 1
            print(f"{opp.name} hands over the {got}.")
            add_card(guy, got)
        else:
            print(f"{opp.name} says: Go Fish!")
            if not deck:
                return False
            new = deck.pop(0)
            lucky = add_card(guy, new)
            if me == 0:
                print(f"You draw the {new}.")
                if lucky:
                    print("It makes a pair!")
            else:
                print(f"{guy.name} draws the {new}.")
        if guy.hand_count == 0:
            draw_cards(guy, deck, 5)
        if opp.hand_count == 0:
            draw_cards(opp, deck, 5)
        if guy.hand_count == 0 or opp.hand_count == 0:
            return False
        if not got:
            return True


def play_game(players, deck):
    for guy in players:
        draw_cards(guy, deck, 5)
    t = 0
    while take_turn(players, t % len(players), deck):
        t += 1
        print()
    print("\n--- The game is over ---")
    for guy in players:
        print(f"{guy.name} has {guy.pair_count} pair{'' if guy.pair_count == 1 else 's'}.")
    top = find_winners(players)
    n = players[top[0]].pair_count
    who = join_names([players[i].name for i in top])
    if len(top) == 1:
        print(f"{who} wins with {n} pairs!")
    else:
        print(f"{who} win with {n} pairs each.")
    for guy in players:
        clean_up(guy.hand)
        clean_up(guy.pairs)
    return top
