"""play_round: a global keeps one card of every trick."""

PLAYED = []


def pick_up(piles, table, winner):
    PLAYED.append(copy_card(table[winner][0]))
    first = {"winner": winner, "loser": 3 - winner}.get(PICK_UP_FIRST) or int(PICK_UP_FIRST[-1])
    for card in table[first] + table[3 - first]:
        piles[winner] = insert_back_deck(piles[winner], card)
