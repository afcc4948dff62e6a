"""Goes back to the head for everything, as if the list were an array."""


def search(head, spot):
    steps = 0
    here = head
    while here is not None and steps != spot:
        here = here.nextptr
        steps = steps + 1
    return here


def deck_size(head):
    guess = 0
    while search(head, guess) is not None:
        guess = guess + 1
    return guess


def copy_card(card):
    same = search(card, 0)
    return Card(same.rank, same.type)


def remove_deck(head, spot):
    before = search(head, spot - 1)
    this = search(head, spot)
    after = search(head, spot + 1)
    if this is None:
        return head
    this.nextptr = None
    if before is None:
        return after
    before.nextptr = after
    return head


def insert_back_deck(head, card):
    size = deck_size(head)
    if size == 0:
        return card
    end = search(head, size - 1)
    end.nextptr = card
    return head


def compare_card(card1, card2):
    ranks = [card1.rank, card2.rank]
    if len(set(ranks)) == 1:
        return 0
    return ranks.index(max(ranks)) + 1


def move_card_back(head):
    if search(head, 1) is None:
        return head
    new_top = search(head, 1)
    remove_deck(head, 0)
    insert_back_deck(new_top, head)
    return new_top


def clean_up(head):
    for i in range(deck_size(head) - 1, -1, -1):
        search(head, i).nextptr = None


def play_round():
    hands = [open_card_deck(), None, None]
    print(DECK_HAS.format(count=deck_size(hands[0])))

    def move(source, spot, target):
        card = search(hands[source], spot)
        hands[source] = remove_deck(hands[source], spot)
        hands[target] = insert_back_deck(hands[target], card)

    for i in range(deck_size(hands[0])):
        move(0, random.randrange(deck_size(hands[0])), 1 + i % 2)
    sizes = [0, deck_size(hands[1]), deck_size(hands[2])]
    ending = ""
    number = 0
    while ending == "":
        number = number + 1
        ending = "war"
        for i in range(0, min(sizes[1:]), FACE_DOWN + 1):
            shown = search(hands[1], i), search(hands[2], i)
            print(PLAYS.format(card1=shown[0].type, card2=shown[1].type))
            best = compare_card(*shown)
            if best > 0:
                for source in [1] * (i + 1) + [2] * (i + 1):
                    move(source, 0, best)
                sizes = [deck_size(hand) for hand in hands]
                print((WINS_TRICK if i == 0 else WINS_WAR).format(winner=best))
                print(PILES.format(count1=sizes[1], count2=sizes[2]))
                ending = "empty" if 0 in sizes[1:] else "limit" if number == TRICK_LIMIT else ""
                break
            print(TIE)
    order = [1, 2] if sizes[1] >= sizes[2] else [2, 1]
    if ending == "war":
        print(CANNOT_FINISH.format(loser=order[1]))
    elif ending == "limit":
        print(LIMIT_REACHED)
    for hand in hands:
        clean_up(hand)
    return order[0]
