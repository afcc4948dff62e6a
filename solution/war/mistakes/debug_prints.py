"""Right list functions, each with a debug print left in."""


def deck_size(head):
    print("counting")
    count = 0
    while head:
        count, head = count + 1, head.nextptr
    return count


def compare_card(card1, card2):
    print(card1.rank, card2.rank)
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def clean_up(head):
    print("cleaning up")
    while head:
        head.nextptr, head = None, head.nextptr
