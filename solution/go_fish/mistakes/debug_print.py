"""A right insert_sorted that was handed in with its debug print."""


def insert_sorted(head, card):
    print("inserting", card)
    if head is None or card.rank < head.card.rank:
        return Node(card, head)
    head.next = insert_sorted(head.next, card)
    return head
