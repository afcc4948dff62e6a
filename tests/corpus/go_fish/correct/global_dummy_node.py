"""One dummy node for all insertions, and a global that stays on the last node released."""

DUMMY = Node(Card(0, "none"))
last = None


def insert_sorted(head, card):
    DUMMY.next, before = head, DUMMY
    while before.next and before.next.card.rank <= card.rank:
        before = before.next
    before.next = Node(card, before.next)
    return DUMMY.next


def clean_up(head):
    global last
    while head:
        last, head = head, head.next
        last.next = None
