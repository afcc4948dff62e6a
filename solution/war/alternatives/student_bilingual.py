# Tarea 3 - War
# (sorry, my variable names are in Spanish: mazo = deck, mesa = table, baza = trick)


def deck_size(head):
    cuenta = 0
    actual = head
    while actual != None:
        cuenta = cuenta + 1
        actual = actual.nextptr
    return cuenta


def search(head, spot):
    posicion = 0
    actual = head
    while actual != None:
        if posicion == spot:
            return actual
        posicion = posicion + 1
        actual = actual.nextptr
    return None


def copy_card(card):
    nueva = Card(0, "")
    nueva.rank = card.rank
    nueva.type = card.type
    return nueva


def remove_deck(head, spot):
    anterior = None
    actual = head
    i = 0
    while actual != None and i != spot:
        anterior = actual
        actual = actual.nextptr
        i = i + 1
    if actual == None:
        return head
    if anterior == None:
        head = actual.nextptr
    else:
        anterior.nextptr = actual.nextptr
    actual.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        head = card
    else:
        ultima = head
        while ultima.nextptr != None:
            ultima = ultima.nextptr
        ultima.nextptr = card
    return head


def compare_card(card1, card2):
    resultado = 0
    if card1.rank > card2.rank:
        resultado = 1
    elif card2.rank > card1.rank:
        resultado = 2
    return resultado


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    primera = head
    head = head.nextptr
    primera.nextptr = None
    head = insert_back_deck(head, primera)
    return head


def clean_up(head):
    while head != None:
        siguiente = head.nextptr
        head.nextptr = None
        head = siguiente


def play_round():
    mazo = open_card_deck()
    print(DECK_HAS.format(count=deck_size(mazo)))

    # repartir (deal)
    pila1 = None
    pila2 = None
    turno = 1
    while mazo != None:
        lugar = random.randint(0, deck_size(mazo) - 1)
        carta = copy_card(search(mazo, lugar))
        mazo = remove_deck(mazo, lugar)
        if turno == 1:
            pila1 = insert_back_deck(pila1, carta)
            turno = 2
        else:
            pila2 = insert_back_deck(pila2, carta)
            turno = 1

    # jugar (play). First I look how deep the trick goes, after I move the cards
    bazas = 0
    ganador = 0
    while ganador == 0:
        fondo = 0
        print(PLAYS.format(card1=pila1.type, card2=pila2.type))
        quien = compare_card(pila1, pila2)
        while quien == 0 and ganador == 0:
            print(TIE)
            fondo = fondo + 4
            carta1 = search(pila1, fondo)
            carta2 = search(pila2, fondo)
            if carta1 == None or carta2 == None:
                if deck_size(pila1) >= deck_size(pila2):
                    ganador = 1
                    print(CANNOT_FINISH.format(loser=2))
                else:
                    ganador = 2
                    print(CANNOT_FINISH.format(loser=1))
            else:
                print(PLAYS.format(card1=carta1.type, card2=carta2.type))
                quien = compare_card(carta1, carta2)

        if ganador == 0:
            mesa = None
            for i in range(fondo + 1):
                mesa = insert_back_deck(mesa, copy_card(pila1))
                pila1 = remove_deck(pila1, 0)
            for j in range(fondo + 1):
                mesa = insert_back_deck(mesa, copy_card(pila2))
                pila2 = remove_deck(pila2, 0)
            while mesa != None:
                premio = copy_card(mesa)
                mesa = remove_deck(mesa, 0)
                if quien == 1:
                    pila1 = insert_back_deck(pila1, premio)
                else:
                    pila2 = insert_back_deck(pila2, premio)
            if fondo == 0:
                print(WINS_TRICK.format(winner=quien))
            else:
                print(WINS_WAR.format(winner=quien))
            n1 = deck_size(pila1)
            n2 = deck_size(pila2)
            print(PILES.format(count1=n1, count2=n2))
            bazas = bazas + 1
            if n2 == 0:
                ganador = 1
            elif n1 == 0:
                ganador = 2
            elif bazas >= TRICK_LIMIT:
                print(LIMIT_REACHED)
                if n1 >= n2:
                    ganador = 1
                else:
                    ganador = 2

    # liberar (release)
    clean_up(pila1)
    clean_up(pila2)
    return ganador
