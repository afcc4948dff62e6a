NULL = None
TRUE = 1
FALSE = 0


def deck_size(head):
    n = 0;
    p = head;
    while (p != NULL):
        n = n + 1;
        p = p.nextptr;
    return (n);


def search(head, spot):
    i = 0;
    p = head;
    while (p != NULL and i < spot):
        p = p.nextptr;
        i = i + 1;
    return (p);


def copy_card(card):
    p = Card(0, "");
    p.rank = card.rank;
    p.type = card.type;
    p.nextptr = NULL;
    return (p);


def remove_deck(head, spot):
    prev = NULL;
    p = head;
    i = 0;
    while (p != NULL and i != spot):
        prev = p;
        p = p.nextptr;
        i = i + 1;
    if (p == NULL):
        return (head);
    if (prev == NULL):
        head = p.nextptr;
        del p;
    else:
        prev.nextptr = p.nextptr;
        p.nextptr = NULL;
    return (head);


def insert_back_deck(head, card):
    if (head == NULL):
        return (card);
    p = head;
    while (p.nextptr != NULL):
        p = p.nextptr;
    p.nextptr = card;
    return (head);


def compare_card(card1, card2):
    d = card1.rank - card2.rank;
    rc = 0;
    if (d > 0): rc = 1;
    if (d < 0): rc = 2;
    return (rc);


def move_card_back(head):
    if (head == NULL):
        return (NULL);
    p = head;
    head = p.nextptr;
    p.nextptr = NULL;
    return (insert_back_deck(head, p));


def clean_up(head):
    while (head != NULL):
        p = head.nextptr;
        head.nextptr = NULL;
        head = p;


# src and dst are pointers to the head (one element boxes)
def mv(src, dst, cnt):
    while (cnt > 0):
        p = src[0];
        src[0] = p.nextptr;
        p.nextptr = NULL;
        dst[0] = insert_back_deck(dst[0], p);
        cnt = cnt - 1;


def play_round():
    # declarations
    pa = [NULL]; pb = [NULL]; ta = [NULL]; tb = [NULL];
    i = 0; n = 0; r = 0; rc = 0; ret = 0;

    dk = open_card_deck();
    n = deck_size(dk);
    print(DECK_HAS.format(count=n));
    while (n > 0):
        r = random.randint(0, n);
        p = copy_card(search(dk, r));
        q = search(dk, r);
        dk = remove_deck(dk, r);
        q.nextptr = NULL;
        if (i % 2 == 0):
            pa[0] = insert_back_deck(pa[0], p);
        else:
            pb[0] = insert_back_deck(pb[0], p);
        i = i + 1;
        n = n - 1;

    i = 0;
    while (ret == 0 and i <= TRICK_LIMIT):
        war = FALSE;
        while (TRUE):
            print(PLAYS.format(card1=pa[0].type, card2=pb[0].type));
            rc = compare_card(pa[0], pb[0]);
            mv(pa, ta, 1);
            mv(pb, tb, 1);
            if (rc != 0):
                break;
            war = TRUE;
            print(TIE);
            na = deck_size(pa[0]); nb = deck_size(pb[0]);
            if (na <= 4 or nb <= 4):
                ret = 1 if (na >= nb) else 2;
                print(CANNOT_FINISH.format(loser=3 - ret));
                break;
            mv(pa, ta, 3);
            mv(pb, tb, 3);
        if (ret != 0):
            break;
        dst = pa if (rc == 1) else pb;
        mv(ta, dst, deck_size(ta[0]));
        mv(tb, dst, deck_size(tb[0]));
        if (war == TRUE):
            print(WINS_WAR.format(winner=rc));
        else:
            print(WINS_TRICK.format(winner=rc));
        print(PILES.format(count1=deck_size(pa[0]), count2=deck_size(pb[0])));
        if (pa[0] == NULL): ret = 2;
        if (pb[0] == NULL): ret = 1;
        i = i + 1;

    if (ret == 0):
        print(LIMIT_REACHED);
        ret = 1 if (deck_size(pa[0]) >= deck_size(pb[0])) else 2;

    # free memory
    clean_up(ta[0]); clean_up(tb[0]);
    if (ret == 1):
        clean_up(pa[0]);
    else:
        clean_up(pb[0]);
    return (ret);
