def nodes(head):
    out = []
    while head is not None:
        out.append(head)
        head = head.nextptr
    return out


def deck_size(head):
    return len(nodes(head))


def search(head, spot):
    row = nodes(head)
    if spot in range(len(row)):
        return row[spot]


def copy_card(card):
    fields = [card.rank, card.type]
    return Card(fields[0], fields[1])


def remove_deck(head, spot):
    row = nodes(head)
    if spot >= len(row) or len(row) == 0:
        return head
    row.pop(spot).nextptr = None
    row.append(None)
    for i in range(len(row) - 1):
        row[i].nextptr = row[i + 1]
    return row[0]


def insert_back_deck(head, card):
    row = nodes(head)
    if len(row) == 0:
        return card
    row[-1].nextptr = card
    return row[0]


def compare_card(card1, card2):
    ranks = [card1.rank, card2.rank]
    if ranks[0] == ranks[1]:
        return 0
    return ranks.index(max(ranks)) + 1


def move_card_back(head):
    row = nodes(head)
    if len(row) <= 1:
        return head
    row[-1].nextptr = row[0]
    row[0].nextptr = None
    return row[1]


def clean_up(head):
    for node in nodes(head):
        node.nextptr = None


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    seats = [{"top": None, "n": 0, "laid": []}, {"top": None, "n": 0, "laid": []}]

    for i in range(total):
        s = seats[0 if i < total / 2 else 1]
        k = random.randrange(total - i)
        card = search(deck, k)
        deck = remove_deck(deck, k)
        s["top"] = insert_back_deck(s["top"], card)
        s["n"] += 1

    for t in range(TRICK_LIMIT):
        how_many = 1
        w = -1
        for s in seats:
            s["laid"] = []
        while w == -1 and seats[0]["n"] >= how_many and seats[1]["n"] >= how_many:
            for s in seats:
                for j in range(how_many):
                    s["laid"].append(s["top"])
                    s["top"] = s["top"].nextptr
                    s["laid"][-1].nextptr = None
                    s["n"] -= 1
            print(PLAYS.format(card1=seats[0]["laid"][-1], card2=seats[1]["laid"][-1]))
            w = compare_card(seats[0]["laid"][-1], seats[1]["laid"][-1]) - 1
            if w == -1:
                print(TIE)
                how_many = 4
        if w == -1:
            print(CANNOT_FINISH.format(loser=[2, 1][seats[0]["n"] < seats[1]["n"]]))
            break
        for s in seats:
            while len(s["laid"]) > 0:
                seats[w]["top"] = insert_back_deck(seats[w]["top"], s["laid"].pop())
        seats[w]["n"] += 2
        print([WINS_TRICK, WINS_WAR][how_many > 1].format(winner=w))
        print(PILES.format(count1=seats[0]["n"], count2=seats[1]["n"]))
        if seats[1 - w]["n"] == 0:
            break
    else:
        print(LIMIT_REACHED)

    counts = [s["n"] for s in seats]
    for s in seats:
        clean_up(s["top"])
    return counts.index(max(counts))
