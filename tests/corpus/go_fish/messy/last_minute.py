"""Model-written: short names and the bare minimum, typed in a hurry."""


def remove_rank(head, rank):
    p=None
    c=head
    while c and c.card.rank!=rank:
        p=c
        c=c.next
    if not c:
        return head,None
    if p:
        p.next=c.next
    else:
        head=c.next
    return head,c.card

def take_turn(players, me, deck):
    show_table(players)
    a=players[me]
    if me==0:
        s,r=human_request(players,me)
    else:
        s,r=computer_request(players,me)
    b=players[s]
    print(ASKS.format(asker=a.name,asked=b.name,rank=rank_name(r)))
    b.hand,c=remove_rank(b.hand,r)
    if c:
        b.hand_count-=1
        print(HANDS_OVER.format(name=b.name,card=c))
        add_card(a,c)
    else:
        print(GO_FISH.format(name=b.name))
        if not deck:
            return False
        draw_cards(a,deck,1)
    if a.hand_count==0 or b.hand_count==0:
        return False
    return True

def play_game(players, deck):
    for p in players:
        draw_cards(p,deck,5)
    i=0
    while take_turn(players,i,deck):
        i=(i+1)%len(players)
    print(GAME_OVER)
    w=find_winners(players)
    for x in w:
        print(WINNER.format(name=players[x].name,count=players[x].pair_count))
    return w
