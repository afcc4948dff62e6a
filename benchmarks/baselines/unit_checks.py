"""What an instructor would write for check50 or nbgrader: 20 unit checks and the transcript."""

import contextlib
import hashlib
import io
import random
from collections.abc import Callable
from typing import Any

SEED_0 = "57f89cb85ce48fa7de8b741aa646f5002e689579a34996e6a5a84c1470ab8a58"


def pile(war: Any, count: int) -> Any:
    head = None
    for rank in range(2, 2 + count):
        head = war.insert_back_setup(head, f"{rank} of Clubs", rank)
    return head


def ranks(head: Any) -> list[int]:
    return [] if head is None else [head.rank, *ranks(head.nextptr)]


def cleans_up(war: Any) -> bool:
    head = pile(war, 3)
    second = head.nextptr
    war.clean_up(head)
    return head.nextptr is None and second.nextptr is None


def prints_seed_0(war: Any) -> bool:
    random.seed(0)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        for _ in range(5):
            war.play_round()
    return hashlib.sha256(output.getvalue().encode()).hexdigest() == SEED_0


CHECKS: list[Callable[[Any], bool]] = [
    lambda war: war.deck_size(None) == 0,
    lambda war: war.deck_size(pile(war, 1)) == 1,
    lambda war: war.deck_size(pile(war, 9)) == 9,
    lambda war: war.search(pile(war, 3), 0).rank == 2,
    lambda war: war.search(pile(war, 3), 2).rank == 4,
    lambda war: war.search(pile(war, 3), 3) is None,
    lambda war: ranks(war.copy_card(pile(war, 3))) == [2],
    lambda war: ranks(war.remove_deck(pile(war, 3), 0)) == [3, 4],
    lambda war: ranks(war.remove_deck(pile(war, 3), 1)) == [2, 4],
    lambda war: ranks(war.remove_deck(pile(war, 3), 2)) == [2, 3],
    lambda war: war.remove_deck(None, 0) is None,
    lambda war: ranks(war.insert_back_deck(None, pile(war, 1))) == [2],
    lambda war: ranks(war.insert_back_deck(pile(war, 2), pile(war, 1))) == [2, 3, 2],
    lambda war: war.compare_card(pile(war, 2).nextptr, pile(war, 1)) == 1,
    lambda war: war.compare_card(pile(war, 1), pile(war, 2).nextptr) == 2,
    lambda war: war.compare_card(pile(war, 1), pile(war, 1)) == 0,
    lambda war: war.move_card_back(None) is None,
    lambda war: ranks(war.move_card_back(pile(war, 3))) == [3, 4, 2],
    lambda war: war.clean_up(None) is None,
    cleans_up,
    prints_seed_0,
]
