"""Model-written: a state machine, with global lists of heads, tail pointers and counts."""

fronts = [None, None]
backs = [None, None]
sizes = [0, 0]


def deck_size(head):
    count = 0
    ptr = head
    while ptr:
        count += 1
        ptr = ptr.nextptr
    return count


def search(head, spot):
    i = 0
    ptr = head
    while ptr and i != spot:
        ptr = ptr.nextptr
        i += 1
    return ptr


def copy_card(card):
    r = card.rank
    t = card.type
    return Card(r, t)


def remove_deck(head, spot):
    i = 0
    trail = None
    ptr = head
    while ptr and i != spot:
        trail = ptr
        ptr = ptr.nextptr
        i += 1
    if not ptr:
        return head
    if trail:
        trail.nextptr = ptr.nextptr
    else:
        head = ptr.nextptr
    ptr.nextptr = None
    return head


def insert_back_deck(head, card):
    ptr = head
    while ptr:
        if not ptr.nextptr:
            ptr.nextptr = card
            return head
        ptr = ptr.nextptr
    return card


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    new_head = head.nextptr
    head.nextptr = None
    return insert_back_deck(new_head, head)


def clean_up(head):
    ptr = head
    while ptr:
        save = ptr.nextptr
        ptr.nextptr = None
        ptr = save


def push(p, card):
    # p is 0 for player 1, and 1 for player 2
    if fronts[p] is None:
        fronts[p] = card
    else:
        backs[p].nextptr = card
    backs[p] = card
    sizes[p] += 1


def pop(p):
    out = fronts[p]
    fronts[p] = out.nextptr
    out.nextptr = None
    sizes[p] -= 1
    return out


def reset():
    global fronts, backs, sizes
    clean_up(fronts[0])
    clean_up(fronts[1])
    fronts = [None, None]
    backs = [None, None]
    sizes = [0, 0]


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print("The deck has", total, "cards.")
    for dealt in range(total):
        pos = random.randrange(total - dealt)
        nxt = search(deck, pos)
        deck = remove_deck(deck, pos)
        push(dealt % 2, nxt)

    pot = [[], []]
    turn = 0
    phase = "flip"
    while phase != "end":
        if phase == "flip":
            c1 = pop(0)
            c2 = pop(1)
            pot[0].append(c1)
            pot[1].append(c2)
            print("Player 1 plays " + c1.type + ". Player 2 plays " + c2.type + ".")
            w = compare_card(c1, c2)
            phase = "war" if w == 0 else "collect"
        elif phase == "war":
            print(TIE)
            if min(sizes) < 4:
                short = 1 if sizes[0] < sizes[1] else 2
                print("Player " + str(short) + " cannot finish the war.")
                phase = "end"
                continue
            for side in range(2):
                pot[side].extend([pop(side), pop(side), pop(side)])
            phase = "flip"
        elif phase == "collect":
            for prize in pot[0] + pot[1]:
                push(w - 1, prize)
            if len(pot[0]) > 1:
                print("Player", w, "wins the war.")
            else:
                print("Player", w, "wins the trick.")
            print("Piles: player 1 has {}, player 2 has {}.".format(*sizes))
            pot = [[], []]
            turn += 1
            phase = "check"
        elif 0 in sizes:
            phase = "end"
        elif turn >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            phase = "end"
        else:
            phase = "flip"

    victor = sizes.index(max(sizes)) + 1
    reset()
    return victor
