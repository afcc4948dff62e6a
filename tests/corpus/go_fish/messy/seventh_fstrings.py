"""Model-written: messages typed out as f-strings."""


def clean_up(head):
    cur = head
    while cur:
        cur.next = None
        cur = cur.next


def draw_cards(player, deck, count):
    for x in range(count):
        if deck:
            add_card(player, deck.pop())
    return count


def human_request(players, me):
    cards = []
    cur = players[me].hand
    while cur:
        cards.append(f"{cur.card}")
        cur = cur.next
    print(f"Your hand: {', '.join(cards)}.")
    while True:
        s = ask_int("Which seat do you ask? ", 1, len(players) - 1)
        r = ask_int(ASK_RANK, 1, 13)
        if find_rank(players[me].hand, r):
            return s, r
        print("You must ask for a rank that you hold.")


def take_turn(players, me, deck):
    you = players[me]
    if me == 0:
        show_table(players)
    while True:
        if me == 0:
            s, r = human_request(players, me)
        else:
            s, r = computer_request(players, me)
        them = players[s]
        print(f"{you.name} asks {them.name}: Any {rank_name(r)}s?")
        them.hand, c = remove_rank(them.hand, r)
        if c:
            them.hand_count -= 1
            print(f"{them.name} hands over the {c}.")
            add_card(you, c)
        else:
            print(f"{them.name} says: Go Fish!")
            if not deck:
                return False
            new = deck.pop(0)
            add_card(you, new)
            if me == 0:
                print(f"You draw the {new}.")
        if you.hand_count == 0:
            draw_cards(you, deck, 5)
        if you.hand_count == 0:
            return False
        if not c:
            return True


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
    t = 0
    while take_turn(players, t, deck):
        t = (t + 1) % len(players)
    print("\n--- The game is over ---")
    for p in players:
        print(f"{p.name} has {p.pair_count} {'pair' if p.pair_count == 1 else 'pairs'}.")
    won = find_winners(players)
    for w in won:
        print(f"{players[w].name} wins with {players[w].pair_count} pairs!")
    for p in players:
        p.hand = None
        p.pairs = None
    return won
