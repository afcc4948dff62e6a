"""For each exercise, by its cell's id: a right answer, and typical wrong ones with their hints."""

ANSWERS = {
    "follow": ("answer = 'diner'", {"answer = 'sleeper'": "One too far"}),
    "longest": (
        """def longest_name(head):
            return max(head.name, longest_name(head.next), key=len) if head else ''""",
        {
            """def longest_name(head):
                best = ''
                while head.next:
                    best, head = max(best, head.name, key=len), head.next
                return best""": "the last car",
            """def longest_name(head):
                while head:
                    best = head.name""": "never ends",
        },
    ),
    "front": (
        "def couple_front(head, car): car.next = head; return car",
        {
            "def couple_front(head, car): car.next = head": "You return None",
            "def couple_front(head, car): return car": "point at the old head",
        },
    ),
    "swap": (
        """def swap_first_two(a):
            if not (a and a.next): return a
            b = a.next; a.next = b.next; b.next = a; return b""",
        {
            "def swap_first_two(a): b = a.next; b.next = a; a.next = b.next; return b": "A ring!",
            "def swap_first_two(a): b = a.next; a.next = b.next; b.next = a; return b": "is None",
        },
    ),
    "count": ("answer = 2", {"answer = 1": "What points at green", "answer = 4": "Cross out"}),
    "ring": (
        "def open_ring(last): head = last.next; last.next = None; return head",
        {"def open_ring(last): last.next = None; return last.next": "after you had cut it"},
    ),
    "diary": (
        "def diary_entry(album): return album.title",
        {"def diary_entry(album): return [album.title, album]": "still alive"},
    ),
    "pile": (
        "answer = [4, 6, 10] if war.PICK_UP_FIRST in ('player 1', 'loser') else [4, 10, 6]",
        {
            "answer = [4, 10, 6] if war.PICK_UP_FIRST in ('player 1', 'loser') else [4, 6, 10]": (
                "Whose card goes first"
            ),
            "answer = [6, 10, 4]": "to the back",
        },
    ),
    "enough": ("answer = war.FACE_DOWN + 2", {"answer = war.FACE_DOWN + 1": "after the tie"}),
    "before": ("answer = 8", {"answer = 13": "stays None"}),
    "sorted": (
        """def is_sorted(n):
            return not (n and n.next) or n.card.rank <= n.next.card.rank and is_sorted(n.next)""",
        {
            """def is_sorted(n):
                return not (n and n.next) or n.card.rank < n.next.card.rank and is_sorted(n.next)
            """: "Equal ranks"
        },
    ),
    "counts": ("hand_count, pair_count = 2, 1", {"hand_count, pair_count = 2, 2": "not cards"}),
    "strategy": (
        "def my_strategy(mine, theirs): return max(mine)",
        {"def my_strategy(mine, theirs): return 0": "a rank that you hold"},
    ),
}
