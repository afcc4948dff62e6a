NULL = None
DECKSIZE = 52


def deck_size(head):
    ctr = 0;
    ptr = head;
    while (ptr != NULL):
        ctr += 1;
        ptr = ptr.nextptr;
    return ctr;


def search(head, spot):
    ptr = head;
    i = 0;
    while (i < spot):
        ptr = ptr.nextptr;
        i += 1;
    return ptr;


def copy_card(card):
    tmp = Card(card.rank, card.type, NULL);
    return tmp;


def remove_deck(head, spot):
    if (spot < 0):
        return head;
    if (spot == 0):
        tmp = head;
        head = head.nextptr;
    else:
        ptr = search(head, spot - 1);
        tmp = ptr.nextptr;
        ptr.nextptr = tmp.nextptr;
    tmp.nextptr = NULL;
    return head;


def insert_back_deck(head, card):
    if (head == NULL):
        return card;
    ptr = head;
    while (ptr.nextptr != NULL):
        ptr = ptr.nextptr;
    ptr.nextptr = card;
    return head;


def compare_card(card1, card2):
    if (card1.rank > card2.rank):
        return 1;
    elif (card1.rank < card2.rank):
        return 2;
    return 0;


def move_card_back(head):
    if (head == NULL or head.nextptr == NULL):
        return head;
    tmp = head;
    head = head.nextptr;
    tmp.nextptr = NULL;
    return insert_back_deck(head, tmp);


def clean_up(head):
    while (head != NULL):
        tmp = head;
        head = head.nextptr;
        del tmp;


def play_round():
    random.seed(0);
    deck = open_card_deck();
    p1 = NULL; p2 = NULL;
    n1 = 0; n2 = 0; rounds = 0;
    print(DECK_HAS.format(count=deck_size(deck)));

    while (deck != NULL):
        idx = random.randrange(deck_size(deck));
        tmp = copy_card(search(deck, idx));
        deck = remove_deck(deck, idx);
        if (n1 == n2):
            p1 = insert_back_deck(p1, tmp); n1 += 1;
        else:
            p2 = insert_back_deck(p2, tmp); n2 += 1;

    while (n1 != DECKSIZE and n2 != DECKSIZE):
        if (rounds == TRICK_LIMIT):
            print(LIMIT_REACHED);
            return 0;
        rounds += 1;
        k = 0;
        print(PLAYS.format(card1=p1.type, card2=p2.type));
        res = compare_card(p1, p2);
        while (res == 0):
            print(TIE);
            k += 4;
            if (n1 <= k or n2 <= k):
                break;
            print(PLAYS.format(card1=search(p1, k).type, card2=search(p2, k).type));
            res = compare_card(search(p1, k), search(p2, k));
        if (res == 0):
            if (n1 < n2):
                print(CANNOT_FINISH.format(loser=1));
            else:
                print(CANNOT_FINISH.format(loser=2));
            break;

        buf = NULL;
        for i in range(0, k + 1, 1):
            buf = insert_back_deck(buf, copy_card(p1));
            p1 = remove_deck(p1, 0);
        for i in range(0, k + 1, 1):
            buf = insert_back_deck(buf, copy_card(p2));
            p2 = remove_deck(p2, 0);

        if (k == 0 and res == 1):
            p1 = insert_back_deck(p1, buf);
            n1 += 1; n2 -= 1;
            print(WINS_TRICK.format(winner=1));
        elif (k == 0 and res == 2):
            p2 = insert_back_deck(p2, buf);
            n2 += 1; n1 -= 1;
            print(WINS_TRICK.format(winner=2));
        elif (res == 1):
            p1 = insert_back_deck(p1, buf);
            n1 += 4; n2 -= 4;
            print(WINS_WAR.format(winner=1));
        else:
            p1 = insert_back_deck(p1, buf);
            n1 += 4; n2 -= 4;
            print(WINS_WAR.format(winner=2));
        print(PILES.format(count1=n1, count2=n2));

    p1 = NULL; p2 = NULL;
    if (n1 >= n2):
        return 1;
    return 2;
