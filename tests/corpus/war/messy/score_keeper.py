"""Model-written: keeps each pile's count in a variable, and ends the game with a flag."""
import random


def deck_size(head):
	if head == None:
		return 0
	length = 1
	while head.nextptr != None:
		length = length + 1
		head = head.nextptr
	return length


def search(head, spot):
	answer = None
	position = 0
	while head != None:
		if position == spot:
			answer = head
		position = position + 1
		head = head.nextptr
	return answer


def copy_card(card):
	the_rank = card.rank
	the_type = card.type
	return Card(the_rank, the_type)


def remove_deck(head, spot):
	this_one = search(head, spot)
	last_one = search(head, spot - 1)
	if this_one != None:
		if last_one == None:
			head = this_one.nextptr
		else:
			last_one.nextptr = this_one.nextptr
		this_one.nextptr = None
	return head


def insert_back_deck(head, card):
	if head == None:
		head = card
	else:
		walker = head
		while walker.nextptr != None:
			walker = walker.nextptr
		walker.nextptr = card
	return head


def compare_card(card1, card2):
	answer = 0
	if card1.rank > card2.rank:
		answer = 1
	elif card1.rank < card2.rank:
		answer = 2
	return answer


def move_card_back(head):
	if deck_size(head) > 1:
		old_top = head
		head = remove_deck(head, 0)
		head = insert_back_deck(head, old_top)
	return head


def clean_up(head):
	while head.nextptr != None:
		next_one = head.nextptr
		head.nextptr = None
		head = next_one


def play_round():
	deck = open_card_deck()
	left = deck_size(deck)
	print(DECK_HAS.format(count=left))
	pile_1 = None
	pile_2 = None
	score_1 = 0
	score_2 = 0
	while left > 0:
		pick = random.randint(0, left - 1)
		card = search(deck, pick)
		deck = remove_deck(deck, pick)
		left = left - 1
		if score_1 == score_2:
			pile_1 = insert_back_deck(pile_1, card)
			score_1 = score_1 + 1
		else:
			pile_2 = insert_back_deck(pile_2, card)
			score_2 = score_2 + 1

	game_over = False
	counter = 1
	while game_over == False:
		laid_1 = [pile_1]
		laid_2 = [pile_2]
		pile_1 = remove_deck(pile_1, 0)
		pile_2 = remove_deck(pile_2, 0)
		print(PLAYS.format(card1=laid_1[0].type, card2=laid_2[0].type))
		outcome = compare_card(laid_1[0], laid_2[0])
		was_war = False
		while outcome == 0 and game_over == False:
			was_war = True
			print(TIE)
			if deck_size(pile_1) < FACE_DOWN or deck_size(pile_2) < FACE_DOWN:
				if deck_size(pile_1) < deck_size(pile_2):
					print(CANNOT_FINISH.format(loser=1))
				else:
					print(CANNOT_FINISH.format(loser=2))
				game_over = True
			else:
				for n in range(FACE_DOWN + 1):
					laid_1.append(pile_1)
					laid_2.append(pile_2)
					pile_1 = remove_deck(pile_1, 0)
					pile_2 = remove_deck(pile_2, 0)
				print(PLAYS.format(card1=laid_1[-1].type, card2=laid_2[-1].type))
				outcome = compare_card(laid_1[-1], laid_2[-1])
		if outcome == 1:
			for card in laid_1 + laid_2:
				pile_1 = insert_back_deck(pile_1, card)
			score_1 = score_1 + 1
			score_2 = score_2 - 1
		if outcome == 2:
			for card in laid_1 + laid_2:
				pile_2 = insert_back_deck(pile_2, card)
			score_1 = score_1 - 1
			score_2 = score_2 + 1
		if outcome != 0:
			if was_war == True:
				print(WINS_WAR.format(winner=outcome))
			else:
				print(WINS_TRICK.format(winner=outcome))
		print(PILES.format(count1=score_1, count2=score_2))
		counter = counter + 1
		if pile_1 == None or pile_2 == None:
			game_over = True
		if counter == TRICK_LIMIT and game_over == False:
			print(LIMIT_REACHED)
			game_over = True

	if deck_size(pile_1) >= deck_size(pile_2):
		if pile_1 != None:
			clean_up(pile_1)
		return 1
	else:
		clean_up(pile_2)
		return 2
