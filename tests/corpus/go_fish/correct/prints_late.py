"""A computer's turn is printed at its end, after a pause. A log goes to stderr."""

import time


def take_turn(players, me, deck):
    said = []
    try:
        return requests(players, me, deck, said.append if me else print)
    finally:
        time.sleep(0.5)
        sys.stdout.write("".join(f"{line}  \n\n" for line in said))


def requests(players, me, deck, say):
    asker = players[me]
    if me == 0:
        show_table(players)
    while asker.hand_count > 0:
        print("hand:", cards_in(asker.hand), file=sys.stderr)
        seat, rank = computer_request(players, me) if me else human_request(players, me)
        asked = players[seat]
        say(ASKS.format(asker=asker.name, asked=asked.name, rank=FACES[rank - 1]))
        asked.hand, card = remove_rank(asked.hand, rank)
        hit = card is not None
        asked.hand_count -= hit
        say((HANDS_OVER if hit else GO_FISH).format(name=asked.name, card=card))
        if not hit and not deck:
            break
        card = card or deck.pop()
        paired = add_card(asker, card)
        if me == 0 and not hit:
            say(YOU_DRAW.format(card=card))
            say(LUCKY_DRAW if paired else "")
        for player in (asker, asked):
            if player.hand_count == 0:
                draw_cards(player, deck, HAND_SIZE)
        if asker.hand_count == 0 or asked.hand_count == 0:
            break
        if not hit and not (paired and LUCKY_DRAW_GOES_AGAIN):
            return True
    return False
