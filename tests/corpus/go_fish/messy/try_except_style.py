"""Model-written: try and except in place of tests."""


def list_size(head):
    amount = 0
    try:
        while True:
            head = head.next
            amount += 1
    except AttributeError:
        return amount


def insert_sorted(head, card):
    if head is None or head.card.rank > card.rank:
        return Node(card, head)
    walker = head
    try:
        while walker.next.card.rank <= card.rank:
            walker = walker.next
    except AttributeError:
        pass
    walker.next = Node(card, walker.next)
    return head


def find_rank(head, rank):
    try:
        while head.card.rank != rank:
            head = head.next
        return head
    except AttributeError:
        return None


def remove_rank(head, rank):
    victim = find_rank(head, rank)
    if victim is None:
        return head, None
    if victim == head:
        head = head.next
    else:
        walker = head
        while walker.next != victim:
            walker = walker.next
        walker.next = victim.next
    victim.next = None
    return head, victim.card


def clean_up(head):
    try:
        while True:
            following = head.next
            head.next = None
            head = following
    except AttributeError:
        pass


def add_card(player, card):
    player.hand, same = remove_rank(player.hand, card.rank)
    if not same:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    player.pairs = insert_sorted(player.pairs, same)
    player.pairs = insert_sorted(player.pairs, card)
    player.pair_count += 1
    player.hand_count -= 1
    return True


def draw_cards(player, deck, count):
    amount = 0
    try:
        while amount < count:
            add_card(player, deck.pop())
            amount += 1
    except IndexError:
        pass
    return amount


def ask_int(prompt, low, high):
    while True:
        try:
            choice = int(read_line(prompt))
            assert low <= choice <= high
            return choice
        except ValueError:
            print(NOT_A_NUMBER)
        except AssertionError:
            print(OUT_OF_RANGE.format(low=low, high=high))


def create_players():
    amount = ask_int(ASK_OPPONENTS.format(most=3), 1, 3)
    human = Player(read_line(ASK_YOUR_NAME))
    bots = []
    for number in range(amount):
        bots.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=number + 1))))
    return [human] + bots


def show_table(players):
    print(TABLE)
    for number, person in enumerate(players):
        found = []
        walker = person.pairs
        while walker:
            found.append(rank_name(walker.card.rank))
            walker = walker.next.next
        print(SEAT.format(seat=number, name=person.name, count=person.hand_count,
                          pairs=", ".join(found) or NO_PAIRS))


def human_request(players, me):
    found = []
    walker = players[me].hand
    while walker:
        found.append(str(walker))
        walker = walker.next
    print(YOUR_HAND.format(cards=", ".join(found)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        choice = ask_int(ASK_RANK, 1, 13)
        try:
            return seat, find_rank(players[me].hand, choice).card.rank
        except AttributeError:
            print(NOT_IN_HAND)


def computer_request(players, me):
    ranks = []
    walker = players[me].hand
    while walker:
        ranks.append(walker.card.rank)
        walker = walker.next
    others = [number for number in range(len(players)) if number != me]
    return random.choice(others), random.choice(ranks)


def take_turn(players, me, deck):
    person = players[me]
    while True:
        if me == HUMAN:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        target = players[seat]
        print(ASKS.format(asker=person.name, asked=target.name, rank=rank_name(rank)))
        target.hand, card = remove_rank(target.hand, rank)
        if not card:
            break
        target.hand_count -= 1
        print(HANDS_OVER.format(name=target.name, card=card))
        add_card(person, card)
        if not person.hand:
            draw_cards(person, deck, HAND_SIZE)
        if not person.hand or not target.hand:
            return False
    print(GO_FISH.format(name=target.name))
    try:
        card = deck.pop()
    except IndexError:
        return False
    matched = add_card(person, card)
    if me == HUMAN:
        print(YOU_DRAW.format(card=card))
        if matched:
            print(LUCKY_DRAW)
    if not person.hand:
        draw_cards(person, deck, HAND_SIZE)
    return bool(person.hand)


def find_winners(players):
    scores = {}
    for number, person in enumerate(players):
        try:
            scores[person.pair_count].append(number)
        except KeyError:
            scores[person.pair_count] = [number]
    return scores[max(scores)]


def play_game(players, deck):
    for person in players:
        draw_cards(person, deck, HAND_SIZE)
    number = 0
    while take_turn(players, number, deck):
        number += 1
        try:
            players[number]
        except IndexError:
            number = 0
    print(GAME_OVER)
    for person in players:
        if person.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=person.name))
        else:
            print(HAS_PAIRS.format(name=person.name, count=person.pair_count))
    winners = find_winners(players)
    champion = players[winners[0]]
    if len(winners) == 1:
        print(WINNER.format(name=champion.name, count=champion.pair_count))
    else:
        names = join_names([players[number].name for number in winners])
        print(TIE.format(ways=len(winners), names=names, count=champion.pair_count))
    for person in players:
        clean_up(person.hand)
        clean_up(person.pair)
        person.hand = None
        person.pairs = None
    return winners
