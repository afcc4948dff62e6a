def deck_size(head):
  x=0
  while head!=None:
    x=x+1
    head=head.nextptr
  return x

def search(head, spot):
  while head!=None:
    if head.rank==spot:
      return head
    head=head.nextptr
  return None

def get(h,n):
  for i in range(n):
    h=h.nextptr
  return h

def copy_card(card):
  return Card(card.rank,card.type)

def remove_deck(head, spot):
  if spot<0 or spot>deck_size(head)-1:
    return head
  x=get(head,spot)
  if spot==0:
    head=x.nextptr
  else:
    get(head,spot-1).nextptr=x.nextptr
  x.nextptr=None
  return head

def insert_back_deck(head, card):
  if head==None:
    return card
  get(head,deck_size(head)-1).nextptr=card
  return head

def compare_card(card1, card2):
  if card1.rank>card2.rank:
    return 1
  if card1.rank<card2.rank:
    return 2
  return 0

def move_card_back(head):
  x=head.nextptr
  get(head,deck_size(head)-1).nextptr=head
  head.nextptr=None
  return x

def clean_up(head):
  head=None

def play_round():
  d=open_card_deck()
  a=None
  b=None
  while d!=None:
    r=random.randrange(deck_size(d))
    b=insert_back_deck(b,copy_card(get(d,r)))
    d=remove_deck(d,r)
    r=random.randrange(deck_size(d))
    a=insert_back_deck(a,copy_card(get(d,r)))
    d=remove_deck(d,r)
  n=0
  while a!=None and b!=None:
    if n==100:
      print(LIMIT_REACHED)
      break
    n=n+1
    x=copy_card(a)
    y=copy_card(b)
    a=remove_deck(a,0)
    b=remove_deck(b,0)
    print(PLAYS.format(card1=x,card2=y))
    if compare_card(x,y)==1:
      print(WINS_TRICK.format(winner=1))
      a=insert_back_deck(a,x)
      a=insert_back_deck(a,y)
    elif compare_card(x,y)==2:
      print(WINS_TRICK.format(winner=2))
      b=insert_back_deck(b,y)
      b=insert_back_deck(b,x)
    else:
      print(TIE)
      a=insert_back_deck(a,x)
      b=insert_back_deck(b,y)
  if deck_size(a)<deck_size(b):
    w=1
  else:
    w=2
  return w
