"""Model-written: C habits, with flags, declarations at the top and a single return."""
import random


def deck_size(head):
    ptr = head;
    n = 0;
    while ptr != None:
        n += 1;
        ptr = ptr.nextptr;
    return n;


def search(head, spot):
    ptr = head;
    ret = None;
    i = 0;
    while ptr != None:
        if i == spot:
            ret = ptr;
        ptr = ptr.nextptr;
        i += 1;
    return ret;


def copy_card(card):
    ret = Card(card.rank, card.type, None);
    return ret;


def remove_deck(head, spot):
    prev = None;
    ptr = head;
    i = 0;
    while ptr != None and i < spot:
        prev = ptr;
        ptr = ptr.nextptr;
        i += 1;
    if ptr != None:
        if prev == None:
            head = ptr.nextptr;
        else:
            prev.nextptr = ptr.nextptr;
        ptr.nextptr = None;
    return head;


def insert_back_deck(head, card):
    ptr = head;
    if ptr == None:
        head = card;
    else:
        while ptr.nextptr != None:
            ptr = ptr.nextptr;
        ptr.nextptr = card;
    return head;


def compare_card(card1, card2):
    ret = 0;
    if card1.rank > card2.rank:
        ret = 1;
    elif card1.rank < card2.rank:
        ret = 2;
    return ret;


def move_card_back(head):
    ptr = head;
    if ptr != None:
        while ptr.nextptr != None:
            nxt = ptr.nextptr;
            ptr.rank, nxt.rank = nxt.rank, ptr.rank;
            ptr.type, nxt.type = nxt.type, ptr.type;
            ptr = nxt;
    return head;


def clean_up(head):
    tmp = None;
    while head != None:
        tmp = head;
        head = head.nextptr;
        tmp.nextptr = None;


def play_round():
    deck = open_card_deck();
    p = [None, None];
    total = deck_size(deck);
    done = 0;
    ret = 0;
    turns = 0;
    i = 0;

    print("The deck has %d cards" % total);
    while i < total:
        r = random.randint(0, total - i - 1);
        c = search(deck, r);
        deck = remove_deck(deck, r);
        p[i % 2] = insert_back_deck(p[i % 2], c);
        i += 1;

    while done == 0:
        up0 = p[0];
        up1 = p[1];
        p[0] = remove_deck(p[0], 0);
        p[1] = remove_deck(p[1], 0);
        pot0 = [up0];
        pot1 = [up1];
        war = 0;
        print("Player 1 plays %s. Player 2 plays %s." % (up0.type, up1.type));
        res = compare_card(up0, up1);
        while res == 0 and done == 0:
            print("Tie! W-A-R!");
            war = 1;
            if deck_size(p[0]) < 4 or deck_size(p[1]) < 4:
                done = 1;
                ret = 1;
                if deck_size(p[1]) > deck_size(p[0]):
                    ret = 2;
                print("Player %d cannot finish the war." % (3 - ret));
            else:
                i = 0;
                while i < 3:
                    p[0] = remove_deck(p[0], 0);
                    p[1] = remove_deck(p[1], 0);
                    i += 1;
                up0 = p[0];
                up1 = p[1];
                p[0] = remove_deck(p[0], 0);
                p[1] = remove_deck(p[1], 0);
                pot0.append(up0);
                pot1.append(up1);
                print("Player 1 plays %s. Player 2 plays %s." % (up0.type, up1.type));
                res = compare_card(up0, up1);
        if done == 0:
            for c in pot0 + pot1:
                p[res - 1] = insert_back_deck(p[res - 1], c);
            if war == 1:
                print("Player %d wins the war." % res);
            else:
                print("Player %d wins the trick." % res);
        print("Piles: player 1 has %d, player 2 has %d." % (deck_size(p[0]), deck_size(p[1])));
        turns += 1;
        if done == 0 and (p[0] == None or p[1] == None):
            done = 1;
            ret = res;
        if done == 0 and turns == TRICK_LIMIT:
            print("Trick limit reached.");
            done = 1;

    clean_up(p[0]);
    clean_up(p[1]);
    return ret;
