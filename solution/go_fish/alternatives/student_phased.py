import re
from collections import defaultdict, deque
from enum import Enum, auto

WHOLE_NUMBER = re.compile(r"[+-]?\d+")


class Phase(Enum):
    ASK = auto()
    GIVE = auto()
    FISH = auto()
    REFILL = auto()
    DONE = auto()
    OVER = auto()


class Turn:
    """My flowchart of a turn. Each method is a box, and returns the next box."""

    def __init__(self, players: list[Player], seat: int, deck: list[Card]) -> None:
        self.players = players
        self.seat = seat
        self.deck = deck
        self.asker = players[seat]
        self.human = seat == HUMAN
        self.target = None
        self.rank = 0
        self.again = True

    def ask(self) -> Phase:
        pick = human_request if self.human else computer_request
        other, self.rank = pick(self.players, self.seat)
        self.target = self.players[other]
        print(ASKS.format(asker=self.asker.name, asked=self.target.name, rank=rank_name(self.rank)))
        return Phase.GIVE if find_rank(self.target.hand, self.rank) else Phase.FISH

    def give(self) -> Phase:
        self.target.hand, card = remove_rank(self.target.hand, self.rank)
        self.target.hand_count = list_size(self.target.hand)
        add_card(self.asker, card)
        print(HANDS_OVER.format(name=self.target.name, card=str(card)))
        return Phase.REFILL

    def fish(self) -> Phase:
        print(GO_FISH.format(name=self.target.name))
        if self.deck == []:
            return Phase.OVER
        card = self.deck.pop(-1)
        lucky = add_card(self.asker, card)
        if self.human:
            print(YOU_DRAW.format(card=str(card)))
            if lucky:
                print(LUCKY_DRAW)
        self.again = lucky and LUCKY_DRAW_GOES_AGAIN
        return Phase.REFILL

    def refill(self) -> Phase:
        both = [self.asker, self.target]
        for who in both:
            if who.hand_count < 1:
                draw_cards(who, self.deck, HAND_SIZE)
        if min(who.hand_count for who in both) == 0:
            return Phase.OVER
        return Phase.ASK if self.again else Phase.DONE


def list_size(head: Node | None) -> int:
    size = 0
    while head:
        size, head = size + 1, head.next
    return size


def insert_sorted(head: Node | None, card: Card) -> Node:
    anchor = Node(None, head)
    behind, ahead = anchor, head
    while ahead and ahead.card.rank <= card.rank:
        behind, ahead = ahead, ahead.next
    behind.next = Node(card, ahead)
    first, anchor.next = anchor.next, None
    return first


def find_rank(head: Node | None, rank: int) -> Node | None:
    while head and head.card.rank < rank:
        head = head.next
    return head if head and head.card.rank == rank else None


def remove_rank(head: Node | None, rank: int) -> tuple[Node | None, Card | None]:
    anchor = behind = Node(None, head)
    taken = None
    while behind.next:
        victim = behind.next
        if victim.card.rank == rank:
            behind.next = victim.next
            victim.next = None
            taken = victim.card
            break
        behind = victim
    first, anchor.next = anchor.next, None
    return first, taken


def clean_up(head: Node | None) -> None:
    while head:
        head.next, head = None, head.next


def add_card(player: Player, card: Card) -> bool:
    player.hand, match = remove_rank(player.hand, card.rank)
    if match is None:
        player.hand = insert_sorted(player.hand, card)
    else:
        player.pairs = insert_sorted(player.pairs, match)
        player.pairs = insert_sorted(player.pairs, card)
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2
    return match is not None


def draw_cards(player: Player, deck: list[Card], count: int) -> int:
    start = max(len(deck) - count, 0)
    batch = deck[start:]
    del deck[start:]
    for card in reversed(batch):
        add_card(player, card)
    return len(batch)


def ask_int(prompt: str, low: int, high: int) -> int:
    while True:
        text = read_line(prompt)
        if not WHOLE_NUMBER.fullmatch(text):
            print(NOT_A_NUMBER)
        elif low <= int(text) <= high:
            return int(text)
        else:
            print(OUT_OF_RANGE.format(low=low, high=high))


def create_players() -> list[Player]:
    bots = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), low=1, high=MOST_OPPONENTS)
    seated = []
    for seat in range(bots + 1):
        prompt = ASK_YOUR_NAME if seat == HUMAN else ASK_OPPONENT_NAME.format(seat=seat)
        seated.append(Player(read_line(prompt)))
    return seated


def cards_of(head: Node | None) -> list[Card]:
    """Only for looking at a list."""
    found = []
    while head:
        found.append(head.card)
        head = head.next
    return found


def show_table(players: list[Player]) -> None:
    print("\n" + TABLE)
    for seat, who in enumerate(players):
        faces = [rank_name(card.rank) for card in cards_of(who.pairs)[1::2]]
        fields = {"seat": seat, "name": who.name, "count": who.hand_count}
        fields["pairs"] = ", ".join(faces) if faces else NO_PAIRS
        print(SEAT.format(**fields))


def human_request(players: list[Player], me: int) -> tuple[int, int]:
    mine = players[me].hand
    print(YOUR_HAND.format(cards=", ".join(str(card) for card in cards_of(mine))))
    seat = ask_int(ASK_SEAT, low=1, high=len(players) - 1)
    while True:
        rank = ask_int(ASK_RANK, low=1, high=13)
        if find_rank(mine, rank):
            return seat, rank
        print(NOT_IN_HAND)


def computer_request(players: list[Player], me: int) -> tuple[int, int]:
    others = [seat for seat, who in enumerate(players) if who is not players[me]]
    seat = others[random.randint(0, len(others) - 1)]
    options = cards_of(players[me].hand)
    return seat, options[random.randint(0, len(options) - 1)].rank


def take_turn(players: list[Player], me: int, deck: list[Card]) -> bool:
    turn = Turn(players, me, deck)
    boxes = {
        Phase.ASK: turn.ask,
        Phase.GIVE: turn.give,
        Phase.FISH: turn.fish,
        Phase.REFILL: turn.refill,
    }
    if turn.human:
        show_table(players)
    phase = Phase.ASK
    while phase in boxes:
        phase = boxes[phase]()
    return phase is Phase.DONE


def find_winners(players: list[Player]) -> list[int]:
    by_score = defaultdict(list)
    for seat, who in enumerate(players):
        by_score[who.pair_count].append(seat)
    return by_score[max(by_score)]


def play_game(players: list[Player], deck: list[Card]) -> list[int]:
    order = deque(range(len(players)))
    for seat in order:
        draw_cards(players[seat], deck, HAND_SIZE)
    while take_turn(players, order[0], deck):
        order.rotate(-1)

    print("\n" + GAME_OVER)
    for who in players:
        template = {1: HAS_ONE_PAIR}.get(who.pair_count, HAS_PAIRS)
        print(template.format(name=who.name, count=who.pair_count))
        for head in (who.hand, who.pairs):
            clean_up(head)
        who.hand, who.pairs = None, None

    champions = find_winners(players)
    score = players[champions[0]].pair_count
    match [players[seat].name for seat in champions]:
        case [only]:
            print(WINNER.format(name=only, count=score))
        case several:
            print(TIE.format(ways=len(several), names=join_names(several), count=score))
    return champions
