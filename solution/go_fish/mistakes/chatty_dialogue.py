"""Right questions and a right table, each with a line of its own before it."""


def create_players():
    print("Let us see who plays.")
    count = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    questions = [ASK_OPPONENT_NAME.format(seat=seat + 1) for seat in range(count)]
    return [Player(read_line(question)) for question in [ASK_YOUR_NAME, *questions]]


def show_table(players):
    print("==========")
    print(TABLE)
    for seat, p in enumerate(players):
        ranks = ", ".join(rank_name(card.rank) for card in cards_in(p.pairs)[1::2])
        print(SEAT.format(seat=seat, name=p.name, count=p.hand_count, pairs=ranks or NO_PAIRS))


def human_request(players, me):
    print("Over to you.")
    print(YOUR_HAND.format(cards=", ".join(map(str, cards_in(players[me].hand)))))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    while not find_rank(players[me].hand, rank := ask_int(ASK_RANK, 1, 13)):
        print(NOT_IN_HAND)
    return seat, rank
