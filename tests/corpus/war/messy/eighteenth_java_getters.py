def deck_size(head):
    intCount = 1
    objCurrent = head
    while objCurrent.nextptr is not None:
        objCurrent = objCurrent.nextptr
        intCount += 1
    return intCount


def search(head, spot):
    intIndex = 0
    objCurrent = head
    while objCurrent is not None and intIndex != spot:
        objCurrent = objCurrent.nextptr
        intIndex += 1
    return objCurrent


def copy_card(card):
    objCopy = Card(None, None)
    objCopy.rank = card.rank
    objCopy.type = card.type
    return objCopy


def remove_deck(head, spot):
    objTarget = search(head, spot)
    if objTarget is not None:
        if objTarget is head:
            head = objTarget.nextptr
        else:
            objPrevious = search(head, spot - 1)
            objPrevious.nextptr = objTarget.nextptr
        objTarget.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        head = card
    else:
        objLast = search(head, deck_size(head) - 1)
        objLast.nextptr = card
    return head


def compare_card(card1, card2):
    intResult = 0
    if card1.rank > card2.rank:
        intResult = 1
    elif card1.rank < card2.rank:
        intResult = 2
    return intResult


def move_card_back(head):
    if head is not None:
        objTop = head
        head = remove_deck(head, 0)
        head = insert_back_deck(head, objTop)
    return head


def clean_up(head):
    while head is not None and search(head, 2) is not None:
        objNext = head.nextptr
        head.nextptr = None
        head = objNext


class CardHolder:
    def __init__(this):
        this.__head = None

    def getHead(this):
        return this.__head

    def setHead(this, objHead):
        this.__head = objHead

    def getSize(this):
        if this.getHead() is None:
            return 0
        return deck_size(this.getHead())

    def addCard(this, objCard):
        this.setHead(insert_back_deck(this.getHead(), objCard))

    def transferTo(this, objOther, intSpot):
        objCard = search(this.getHead(), intSpot)
        objOther.addCard(copy_card(objCard))
        this.setHead(remove_deck(this.getHead(), intSpot))
        return objCard

    def transferAllTo(this, objOther):
        while this.getSize() > 0:
            this.transferTo(objOther, 0)


class Referee:
    @staticmethod
    def judge(objCardOne, objCardTwo):
        print(PLAYS.format(card1=objCardOne.type, card2=objCardTwo.type))
        if objCardOne.rank == objCardTwo.rank:
            return 0
        elif objCardOne.type > objCardTwo.type:
            return 1
        else:
            return 2

    @staticmethod
    def getLoser(objOne, objTwo):
        if objOne.getSize() < objTwo.getSize():
            return 1
        else:
            return 2


def play_round():
    objDeck = CardHolder()
    objOne = CardHolder()
    objTwo = CardHolder()
    objPotOne = CardHolder()
    objPotTwo = CardHolder()
    objDeck.setHead(open_card_deck())
    print(DECK_HAS.format(count=len(FACES) * len(SUITS)))

    intTurn = FIRST_DEALT
    while objDeck.getHead().nextptr is not None:
        intSpot = random.randrange(objDeck.getSize())
        if intTurn == 1:
            objDeck.transferTo(objOne, intSpot)
            intTurn = 2
        else:
            objDeck.transferTo(objTwo, intSpot)
            intTurn = 1
    # end while

    intTrick = 1
    while objOne.getSize() > 0 and objTwo.getSize() > 0:
        if intTrick == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        intWinner = Referee.judge(objOne.transferTo(objPotOne, 0), objTwo.transferTo(objPotTwo, 0))
        objReceiver = objOne
        if intWinner != 0:
            if intWinner == 2:
                objReceiver = objTwo
            print(WINS_TRICK.format(winner=intWinner))
        else:
            while intWinner == 0:
                print(TIE)
                if objOne.getSize() < 4 and objTwo.getSize() < 4:
                    break
                for i in range(0, FACE_DOWN, 1):
                    objOne.transferTo(objPotOne, 0)
                    objTwo.transferTo(objPotTwo, 0)
                intWinner = Referee.judge(objOne.transferTo(objPotOne, 0), objTwo.transferTo(objPotTwo, 0))
            # end while
            if intWinner == 0:
                print(CANNOT_FINISH.format(loser=Referee.getLoser(objOne, objTwo)))
                break
            print(WINS_WAR.format(winner=intWinner))
        # end if
        objPotOne.transferAllTo(objReceiver)
        objPotTwo.transferAllTo(objReceiver)
        print(PILES.format(count1=objOne.getSize(), count2=objTwo.getSize()))
        intTrick += 1
    # end while

    intResult = Referee.getLoser(objOne, objTwo)
    for objHolder in (objOne, objTwo, objPotOne, objPotTwo):
        while objHolder.getSize() > 0:
            objHolder.setHead(remove_deck(objHolder.getHead(), 0))
    return intResult
