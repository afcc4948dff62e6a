"""Quadratic walks, a global for the last node, and list functions built from one another."""

last_removed = None


def node_at(head, index):
    for _ in range(index):
        head = head.next
    return head


def insert_sorted(head, card):
    spot = sum(node_at(head, i).card.rank <= card.rank for i in range(list_size(head)))
    node = Node(card)
    node.next = node_at(head, spot)
    if spot == 0:
        return node
    node_at(head, spot - 1).next = node
    return head


def remove_rank(head, rank):
    global last_removed
    node = find_rank(head, rank)
    if not node:
        return head, None
    for index in range(list_size(head)):
        if node_at(head, index).next is node:
            node_at(head, index).next = node.next
            break
    else:
        head = node.next
    node.next = None
    last_removed = node
    return head, node.card


def clean_up(head):
    while list_size(head) > 0:
        head, _ = remove_rank(head, head.card.rank)


def computer_request(players, me):
    others = [player for player in players if player is not players[me]]
    seat = players.index(random.choice(others))
    index = random.randrange(0, list_size(players[me].hand))
    return [seat, node_at(players[me].hand, index).card.rank]
