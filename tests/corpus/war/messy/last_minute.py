"""Model-written: a last-minute draft with scratch lines left in."""


def search(head, spot):
    while spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def clean_up(head):
    head = None


def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    a=None
    b=None
    x=0
    while d:
        c=d
        d=remove_deck(d,0)
        if x%2==0: a=insert_back_deck(a,c)
        else: b=insert_back_deck(b,c)
        x+=1
    #print(deck_size(a),deck_size(b))
    x=0
    while x<TRICK_LIMIT:
        x+=1
        print("x is",x)
        print(PLAYS.format(card1=a.rank,card2=b.rank))
        w=compare_card(a,b)
        if w==0:
            print(TIE)
            a=move_card_back(a)
            b=move_card_back(b)
            continue
        c=a
        c2=b
        a=remove_deck(a,0)
        b=remove_deck(b,0)
        if w==1:
            a=insert_back_deck(insert_back_deck(a,c),c2)
        if w==2:
            b=insert_back_deck(insert_back_deck(b,c),c2)
        print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=deck_size(a),count2=deck_size(b)))
        #input()
        if a==None: return 2
        if b==None: return 1
    print(LIMIT_REACHED)
    return 1
