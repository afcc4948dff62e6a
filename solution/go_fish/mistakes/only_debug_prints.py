"""Functions that print a debug line, and get no further."""


def list_size(head):
    print("here")


def find_rank(head, rank):
    print("here")


def remove_rank(head, rank):
    print("here")


def clean_up(head):
    print("here")


def add_card(player, card):
    print("here")


def draw_cards(player, deck, count):
    print("here")


def computer_request(players, me):
    print("here")


def find_winners(players):
    print("here")
