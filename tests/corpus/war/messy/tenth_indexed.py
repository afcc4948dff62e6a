"""Model-written: both heads in one list, indexed by player."""


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    heads = [None, None]
    who = FIRST_DEALT
    while deck:
        k = random.randrange(deck_size(deck))
        node = search(deck, k)
        deck = remove_deck(deck, k)
        heads[who] = insert_back_deck(heads[who], node)
        who = 1 - who

    def pop(p):
        node = heads[p]
        heads[p] = remove_deck(node, 0)
        return node

    def sizes():
        return [deck_size(h) for h in heads]

    def finish(p):
        for h in heads:
            clean_up(h)
        return p + 1

    n = 0
    while all(heads):
        if n == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        n += 1
        stacks = [[pop(0)], [pop(1)]]
        print(PLAYS.format(card1=stacks[0][-1], card2=stacks[1][-1]))
        text = WINS_TRICK
        while not compare_card(stacks[0][-1], stacks[1][-1]):
            print(TIE)
            text = WINS_WAR
            if min(sizes()) <= FACE_DOWN + 1:
                short = sizes().index(min(sizes()))
                print(CANNOT_FINISH.format(loser=short + 1))
                return finish(1 - short)
            for p in (0, 1):
                stacks[p] += [pop(p) for _ in range(FACE_DOWN + 1)]
            print(PLAYS.format(card1=stacks[0][-1], card2=stacks[1][-1]))
        w = compare_card(stacks[0][-1], stacks[1][-1]) - 1
        for stack in stacks:
            while stack:
                heads[w] = insert_back_deck(heads[w], stack.pop())
        print(text.format(winner=w + 1))
        print(PILES.format(count1=sizes()[0], count2=sizes()[1]))
    return finish(sizes().index(max(sizes())))
