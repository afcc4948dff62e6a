"""Model-written: a heavily commented draft that follows the steps one by one."""
import random


def deck_size(head):
    # start at zero
    size = 0
    # go through the list
    while head is not None:
        size += 1
        head = head.nextptr
    return size


def search(head, spot):
    # negatives are not allowed
    if spot < 0:
        return None
    # walk to the spot
    while spot > 0 and head is not None:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    # make the new card
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    # find it first
    gone = search(head, spot)
    if gone is None:
        return head
    # front or middle
    if spot == 0:
        head = gone.nextptr
    else:
        search(head, spot - 1).nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    # find the end
    end = head
    while end.nextptr is not None:
        end = end.nextptr
    end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1  # player 1
    if card1.rank < card2.rank:
        return 2  # player 2
    return 0  # tie


def move_card_back(head):
    if head is None:
        return None
    # take it off and put it on
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    # go through every card
    while head is not None:
        head.nextptr = None
        head = head.nextptr


def play_round():
    # STEP 1
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    # STEP 2
    me = None
    cousin = None
    while deck is not None:
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if deck_size(me) == deck_size(cousin):
            me = insert_back_deck(me, card)
        else:
            cousin = insert_back_deck(cousin, card)
    print("done dealing", deck_size(me), deck_size(cousin))

    trick = 0
    while me is not None and cousin is not None and trick < TRICK_LIMIT:
        # STEP 3
        trick += 1
        mine = [me]
        theirs = [cousin]
        me = remove_deck(me, 0)
        cousin = remove_deck(cousin, 0)
        print(PLAYS.format(card1=mine[-1].type, card2=theirs[-1].type))
        winner = compare_card(mine[-1], theirs[-1])

        # STEP 4
        while winner == 0:
            print(TIE)
            print("sizes:", deck_size(me), deck_size(cousin))
            if deck_size(me) < 4 and deck_size(cousin) < 4:
                print(CANNOT_FINISH.format(loser=2 if deck_size(me) >= deck_size(cousin) else 1))
                trick = -1
                break
            for i in range(4):
                mine.append(me)
                theirs.append(cousin)
                me = remove_deck(me, 0)
                cousin = remove_deck(cousin, 0)
            print(PLAYS.format(card1=mine[-1].type, card2=theirs[-1].type))
            winner = compare_card(mine[-1], theirs[-1])
        if trick == -1:
            break

        # STEP 5
        if len(mine) == 1:
            print(WINS_TRICK.format(winner=winner))
        else:
            print(WINS_WAR.format(winner=winner))
        print(PILES.format(count1=deck_size(me), count2=deck_size(cousin)))
        for card in mine + theirs:
            if winner == 1:
                me = insert_back_deck(me, card)
            else:
                cousin = insert_back_deck(cousin, card)

    # STEP 6
    if trick == TRICK_LIMIT and me is not None and cousin is not None:
        print(LIMIT_REACHED)
    if deck_size(me) >= deck_size(cousin):
        answer = "1"
    else:
        answer = "2"
    clean_up(me)
    clean_up(cousin)
    return answer
