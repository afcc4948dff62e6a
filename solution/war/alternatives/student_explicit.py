"""Model-written: a student who spells everything out, with long names, types and a Player class."""

import random


def deck_size(head: Card | None) -> int:
    number_of_cards: int = 0
    current_card = head
    while current_card is not None:
        number_of_cards = number_of_cards + 1
        current_card = current_card.nextptr
    return number_of_cards


def search(head: Card | None, spot: int) -> Card | None:
    current_index: int = 0
    current_card = head
    while current_card is not None:
        if current_index == spot:
            return current_card
        current_index = current_index + 1
        current_card = current_card.nextptr
    return None


def copy_card(card: Card) -> Card:
    copied_card = Card(rank=card.rank, type=card.type, nextptr=None)
    return copied_card


def remove_deck(head: Card | None, spot: int) -> Card | None:
    spot_is_too_small = spot < 0
    spot_is_too_large = spot > deck_size(head) - 1
    if spot_is_too_small or spot_is_too_large:
        return head
    removed_card = search(head, spot)
    card_after = removed_card.nextptr
    if spot == 0:
        removed_card.nextptr = None
        return card_after
    card_before = search(head, spot - 1)
    card_before.nextptr = card_after
    removed_card.nextptr = None
    return head


def insert_back_deck(head: Card | None, card: Card) -> Card:
    if head is None:
        return card
    last_card = head
    while last_card.nextptr is not None:
        last_card = last_card.nextptr
    last_card.nextptr = card
    return head


def compare_card(card1: Card, card2: Card) -> int:
    first_rank = card1.rank
    second_rank = card2.rank
    if first_rank > second_rank:
        return 1
    elif first_rank < second_rank:
        return 2
    else:
        return 0


def move_card_back(head: Card | None) -> Card | None:
    if head is None or head.nextptr is None:
        return head
    old_head = head
    new_head = head.nextptr
    old_head.nextptr = None
    new_head = insert_back_deck(new_head, old_head)
    return new_head


def clean_up(head: Card | None) -> None:
    card_to_release = head
    while card_to_release is not None:
        next_card = card_to_release.nextptr
        card_to_release.nextptr = None
        card_to_release = next_card


class Player:
    """One player's pile, and the cards that they have on the table."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.pile = None
        self.table = None

    def cards_left(self) -> int:
        return deck_size(self.pile)

    def receive(self, card: Card) -> None:
        self.pile = insert_back_deck(self.pile, card)

    def lay_one_card(self) -> Card:
        top_card = self.pile
        self.pile = remove_deck(self.pile, 0)
        self.table = insert_back_deck(self.table, top_card)
        return top_card

    def give_table_to(self, other) -> None:
        while self.table is not None:
            table_card = self.table
            self.table = remove_deck(self.table, 0)
            other.receive(table_card)

    def release_cards(self) -> None:
        clean_up(self.pile)
        clean_up(self.table)


def deal_cards(deck: Card, player_one: Player, player_two: Player) -> None:
    cards_dealt = 0
    while deck is not None:
        random_spot = random.randrange(deck_size(deck))
        dealt_card = copy_card(search(deck, random_spot))
        deck = remove_deck(deck, random_spot)
        if cards_dealt % 2 == 0:
            player_one.receive(dealt_card)
        else:
            player_two.receive(dealt_card)
        cards_dealt = cards_dealt + 1


def turn_cards_over(player_one: Player, player_two: Player) -> int:
    first_card = player_one.lay_one_card()
    second_card = player_two.lay_one_card()
    print(PLAYS.format(card1=first_card.type, card2=second_card.type))
    return compare_card(first_card, second_card)


def play_one_trick(player_one: Player, player_two: Player) -> bool:
    """Return False if a war could not be finished."""
    there_was_a_war = False
    comparison = turn_cards_over(player_one, player_two)
    while comparison == 0:
        there_was_a_war = True
        print(TIE)
        one_has_enough = player_one.cards_left() >= FACE_DOWN + 1
        two_has_enough = player_two.cards_left() >= FACE_DOWN + 1
        if not (one_has_enough and two_has_enough):
            return False
        for face_down_number in range(FACE_DOWN):
            player_one.lay_one_card()
            player_two.lay_one_card()
        comparison = turn_cards_over(player_one, player_two)
    if comparison == 1:
        trick_winner = player_one
    else:
        trick_winner = player_two
    player_one.give_table_to(trick_winner)
    player_two.give_table_to(trick_winner)
    if there_was_a_war == True:
        print(WINS_WAR.format(winner=trick_winner.number))
    else:
        print(WINS_TRICK.format(winner=trick_winner.number))
    print(PILES.format(count1=player_one.cards_left(), count2=player_two.cards_left()))
    return True


def play_round() -> int:
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player_one = Player(1)
    player_two = Player(2)
    deal_cards(deck, player_one, player_two)

    tricks_played = 0
    game_is_over = False
    while game_is_over == False:
        trick_was_finished = play_one_trick(player_one, player_two)
        tricks_played = tricks_played + 1
        if player_one.cards_left() >= player_two.cards_left():
            leader, trailer = player_one, player_two
        else:
            leader, trailer = player_two, player_one
        if trick_was_finished == False:
            print(CANNOT_FINISH.format(loser=trailer.number))
            game_is_over = True
        elif trailer.cards_left() == 0:
            game_is_over = True
        elif tricks_played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            game_is_over = True

    player_one.release_cards()
    player_two.release_cards()
    return leader.number
