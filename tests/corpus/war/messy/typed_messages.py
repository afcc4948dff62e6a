"""Model-written: short names, and every message typed out as an f-string."""
import random

def deck_size(h):
  n=0
  while h: n+=1; h=h.nextptr
  return n

def search(h,s):
  while h and s>0: h=h.nextptr; s-=1
  return h

def copy_card(c): return Card(c.rank,c.type)

def remove_deck(h,s):
  if not 0<=s<deck_size(h): return h
  x=search(h,s)
  if s==0: h=x.nextptr
  else: search(h,s-1).nextptr=x.nextptr
  x.nextptr=None
  return h

def insert_back_deck(h,c):
  if not h: return c
  t=h
  while t.nextptr: t=t.nextptr
  t.nextptr=c
  return h

def compare_card(a,b): return 1 if a.rank>b.rank else 2 if b.rank>a.rank else 0

def move_card_back(h):
  if not h: return h
  return insert_back_deck(remove_deck(h,0),h)

def clean_up(h):
  if h: h.nextptr=None

def play_round():
  d=open_card_deck(); n=deck_size(d)
  print(f"The deck has {n} cards")
  p=[None,None]
  for i in range(n//2*2):
    s=random.randrange(deck_size(d)); c=search(d,s); d=remove_deck(d,s)
    p[i%2]=insert_back_deck(p[i%2],c)
  t=0
  while p[0] and p[1] and t<1000:
    t+=1; x=[[],[]]; k=1
    while 1:
      for j in 0,1:
        for _ in range(k): x[j].append(p[j]); p[j]=remove_deck(p[j],0)
      print(f"Player 1 plays {x[0][-1]}. Player 2 plays {x[1][-1]}.")
      w=compare_card(x[0][-1],x[1][-1])
      if w: break
      print("Tie! WAR!"); k=3
      a,b=deck_size(p[0]),deck_size(p[1])
      if min(a,b)<4:
        w=1 if a>=b else 2
        print(f"Player {3-w} can't finish the war.")
        clean_up(p[0]); clean_up(p[1])
        return w
    for c in x[0]+x[1]: p[w-1]=insert_back_deck(p[w-1],c)
    print(f"Player {w} wins the {'trick' if k==1 else 'war'}.")
    print(f"Piles: player 1 has {deck_size(p[0])}, player 2 has {deck_size(p[1])}.")
  w=1 if deck_size(p[0])>=deck_size(p[1]) else 2
  clean_up(p[0]); clean_up(p[1])
  return w
