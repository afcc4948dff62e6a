"""Model-written: terse, with two-space indents and one-letter names."""
import random

def deck_size(head):
  n=0
  while head: n+=1; head=head.nextptr
  return n

def search(head,spot):
  if spot<0: return None
  while head and spot: head=head.nextptr; spot-=1
  return head

def copy_card(card):
  c=card
  return c

def remove_deck(head,spot):
  if spot==0:
    h=head.nextptr; head.nextptr=None
    return h
  p=search(head,spot-1)
  c=p.nextptr
  p.nextptr=c.nextptr; c.nextptr=None
  return head

def insert_back_deck(head,card):
  if not head: return card
  p=head
  while p.nextptr: p=p.nextptr
  p.nextptr=card
  return head

def compare_card(card1,card2):
  if card1.rank>card2.rank: return 1
  if card1.rank<card2.rank: return 2
  return 0

def move_card_back(head):
  if not head or not head.nextptr: return head
  h=head.nextptr; head.nextptr=None
  return insert_back_deck(h,head)

def clean_up(head):
  head=None

def play_round():
  d=open_card_deck()
  print(DECK_HAS.format(count=deck_size(d)))
  a=b=None
  t=0
  while d:
    c=d; d=remove_deck(d,0)
    if t%2==0: a=insert_back_deck(a,c)
    else: b=insert_back_deck(b,c)
    t+=1
  t=0
  while a and b and t<1000:
    t+=1
    x=a; a=remove_deck(a,0)
    y=b; b=remove_deck(b,0)
    print(PLAYS.format(card1=x,card2=y))
    w=compare_card(x,y)
    if w==1:
      a=insert_back_deck(a,x); a=insert_back_deck(a,y)
      print(WINS_TRICK.format(winner=1))
    elif w==2:
      b=insert_back_deck(b,x); b=insert_back_deck(b,y)
      print(WINS_TRICK.format(winner=2))
    else:
      print(TIE)
      a=insert_back_deck(a,x); b=insert_back_deck(b,y)
  if deck_size(a)>=deck_size(b): print("p1 wins")
  else: print("p2 wins")
