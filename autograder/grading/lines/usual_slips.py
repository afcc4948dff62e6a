"""Slips as patterns: what was written, what was meant, and how likely that is.

Each stands under the remark that the student gets. A pattern is Python, and one that ends in `;`
is a whole statement. A word in capitals stands for any value of its kind. If only the second
pattern has the word, each such value that the program has at hand is tried.

    X      any value                 N     a number         NODE   an object with fields
    PLACE  what can be assigned to   TEXT  a string         NEW    a list or object made here
    OLD    a place that has a value  LIST  a Python list    FIELD  the name of a field
    IDLE   any value but a call      TWIN  the same for the other player
    SIZE   a function of the program that counts something
    PAIR   one that takes two values, and is not called here
"""

from autograder.grading.lines.source import Rank

Table = dict[str, list[tuple[str, str, int]]]

USUAL_SLIPS: Table = {
    "this line works out a value, and does nothing with it": [
        ("PLACE == X;", "PLACE = X", Rank.EVIDENT),
        ("PLACE != X;", "PLACE = not X", Rank.EVIDENT),
        ("PLACE + X;", "PLACE += X", Rank.EVIDENT),
        ("PLACE - X;", "PLACE -= X", Rank.EVIDENT),
        ("++PLACE;", "PLACE += 1", Rank.EVIDENT),
        ("--PLACE;", "PLACE -= 1", Rank.EVIDENT),
        ("PLACE;", "PLACE()", Rank.EVIDENT),
        ("IDLE;", "return IDLE", Rank.EVIDENT),
        ("IDLE;", "print(IDLE)", Rank.EVIDENT),
        ("PLACE.FIELD;", "PLACE = PLACE.FIELD", Rank.EVIDENT),
        ("map(X1, X2);", "list(map(X1, X2))", Rank.EVIDENT),
        ("(X1 for PLACE in X2);", "[X1 for PLACE in X2]", Rank.EVIDENT),
    ],
    "check that this is the right kind of statement here": [
        ("PLACE.append(X);", "PLACE = [X]", Rank.POSSIBLE),
        ("PLACE = [X]", "PLACE.append(X)", Rank.POSSIBLE),
        ("LIST.insert(0, X)", "LIST.append(X)", Rank.LIKELY),
        ("LIST = LIST + X", "LIST += X", Rank.LIKELY),  # the caller's list stays as it was
        ("PLACE.clear();", "PLACE = []", Rank.LIKELY),
        ("return X", "break", Rank.UNLIKELY),
        ("return X", "X", Rank.UNLIKELY),
        ("return", "break", Rank.UNLIKELY),
        ("break", "return PLACE", Rank.UNLIKELY),
    ],
    "check whether this line belongs here": [
        ("random.seed();", "pass", Rank.EVIDENT),
        ("random.seed(X);", "pass", Rank.EVIDENT),
    ],
    "check what this line sets": [
        ("PLACE1 = PLACE2", "PLACE2 = PLACE1", Rank.POSSIBLE),
        ("OLD = PLACE", "OLD, PLACE = PLACE, OLD", Rank.POSSIBLE),
        ("N1 += N2", "N1 = N2 + 1", Rank.POSSIBLE),
        ("N1 += N2", "N1 += 1", Rank.LIKELY),
        ("OLD1, OLD2 = X1, X2", "OLD1 += X1; OLD2 += X2", Rank.POSSIBLE),
        ("PLACE = N", "PLACE = N + 1", Rank.POSSIBLE),
        ("PLACE = []", "PLACE = [NODE]", Rank.POSSIBLE),
        ("OLD = NODE", "OLD = PAIR(OLD, NODE)", Rank.POSSIBLE),
    ],
    "check the order on this line": [
        ("PLACE1, PLACE2 = X1, X2", "PLACE2, PLACE1 = X2, X1", Rank.LIKELY),
        ("PLACE1, PLACE2, PLACE3 = X", "PLACE3, PLACE1, PLACE2 = X", Rank.LIKELY),
        ("PLACE1, PLACE2, PLACE3 = X", "PLACE2, PLACE3, PLACE1 = X", Rank.LIKELY),
        ("PLACE[X1][X2]", "PLACE[X2][X1]", Rank.POSSIBLE),
    ],
    "check which way this link points": [
        ("NODE1.FIELD = NODE2", "NODE2.FIELD = NODE1", Rank.LIKELY),
    ],
    "check how many objects this line makes": [
        ("PLACE1 = PLACE2 = NEW", "PLACE1 = NEW; PLACE2 = NEW", Rank.VERY_LIKELY),
        ("PLACE1 = PLACE2 = NEW", "PLACE1, PLACE2 = NEW", Rank.VERY_LIKELY),
        ("[NEW] * X", "[NEW for _ in range(X)]", Rank.EVIDENT),
        ("dict.fromkeys(X, NEW)", "{key: NEW for key in X}", Rank.EVIDENT),
    ],
    "check the condition on this line": [
        ("LIST is None", "not LIST", Rank.VERY_LIKELY),
        ("LIST == None", "not LIST", Rank.VERY_LIKELY),
        ("LIST is not None", "bool(LIST)", Rank.VERY_LIKELY),
        ("LIST != None", "bool(LIST)", Rank.VERY_LIKELY),
        ("[X1 for PLACE in X2]", "any(X1 for PLACE in X2)", Rank.POSSIBLE),
        ("[X1 for PLACE in X2]", "all(X1 for PLACE in X2)", Rank.POSSIBLE),
        ("N is None", "N == 0", Rank.LIKELY),
        ("not N", "N is None", Rank.LIKELY),
        ("N == 0", "N is None", Rank.POSSIBLE),
        ("~X", "not X", Rank.VERY_LIKELY),
        ("X % 2 == 1", "X % 2 == 0", Rank.VERY_LIKELY),
    ],
    "check what this line works out": [
        ("LIST + X", "X + LIST", Rank.LIKELY),
        ("X1 + LIST + X2", "X1 + X2 + LIST", Rank.LIKELY),
        ("TEXT + X", "X + TEXT", Rank.LIKELY),
        ("X1 - X2", "X2 - X1", Rank.LIKELY),
        ("X1 // X2", "X2 // X1", Rank.LIKELY),
        ("X1 % X2", "X2 % X1", Rank.LIKELY),
        ("PLACE + 1", "3 - PLACE", Rank.POSSIBLE),  # the next of two players
        ("PLACE + 1", "1 - PLACE", Rank.POSSIBLE),
        ("PLACE = N1 or N2", "PLACE = N1 + N2 - PLACE", Rank.VERY_LIKELY),
        ("NODE1.FIELD > NODE2.FIELD", "PAIR(NODE1, NODE2)", Rank.POSSIBLE),
        ("zip(LIST1, LIST2)", "LIST1 + LIST2", Rank.POSSIBLE),
        ("[LIST1, LIST2]", "LIST1 + LIST2", Rank.LIKELY),
        ("(LIST1, LIST2)", "LIST1 + LIST2", Rank.LIKELY),
        ("LIST1 and LIST2", "LIST1 + LIST2", Rank.LIKELY),
        ("LIST", "TWIN + LIST", Rank.UNLIKELY),
        ("LIST", "LIST + TWIN", Rank.UNLIKELY),
        ("return LIST[X]", "return LIST", Rank.LIKELY),
        ("LIST[N]", "LIST[-1]", Rank.POSSIBLE),
        ("[LIST.index(X)]", "[at for at, item in enumerate(LIST) if item == X]", Rank.LIKELY),
        ("LIST.pop()", "LIST[-1]", Rank.POSSIBLE),
        ("LIST.pop(X)", "LIST[X]", Rank.POSSIBLE),
        ("LIST", "LIST[:]", Rank.FAR_FETCHED),
        ("LIST", "LIST[::-1]", Rank.FAR_FETCHED),
        ("LIST", "LIST[:-1]", Rank.FAR_FETCHED),
        ("LIST", "LIST[1:]", Rank.FAR_FETCHED),
        ("LIST", "LIST[::2]", Rank.FAR_FETCHED),
        ("LIST1[0]", "LIST1[LIST2[0]]", Rank.POSSIBLE),
    ],
    "check the values on this line": [
        ("-X", "X", Rank.VERY_LIKELY),
        ("-X", "0", Rank.LIKELY),
        ("-X", "2", Rank.LIKELY),
        ("-X", "None", Rank.LIKELY),
        ("FIELD", "NODE.FIELD", Rank.POSSIBLE),
        ("[]", "None", Rank.LIKELY),
        ("' '", "''", Rank.LIKELY),
        ("''", "' '", Rank.POSSIBLE),
        ("','", "', '", Rank.VERY_LIKELY),
        ("' '", "', '", Rank.LIKELY),
        ("(N1, N2)", "range(N1, N2)", Rank.POSSIBLE),
        ("X.items()", "X.values()", Rank.LIKELY),
        ("0 in X", "None in X", Rank.LIKELY),
        ("0 in X", "0 in X.values()", Rank.LIKELY),
    ],
    "check what this line passes in its call": [
        ("random.randint(1, X)", "random.randrange(X)", Rank.VERY_LIKELY),
        ("len(NODE)", "SIZE(NODE)", Rank.EVIDENT),
        ("FIELD(NODE)", "NODE.FIELD", Rank.LIKELY),
        ("LIST.join(X)", "X.join(LIST)", Rank.EVIDENT),
        ("PLACE(NODE, -1)", "PLACE(NODE, SIZE(NODE) - 1)", Rank.VERY_LIKELY),
        ("PLACE(X1, X2 == X3)", "PLACE(X1, X2) == X3", Rank.VERY_LIKELY),
        ("random.choice(N)", "random.randrange(N)", Rank.EVIDENT),
        ("random.random() * X", "random.randrange(X)", Rank.VERY_LIKELY),
        ("range(X)", "range(1, X + 1)", Rank.LIKELY),
        ("range(X)", "range(1, X)", Rank.LIKELY),
        ("range(X)", "reversed(range(X))", Rank.POSSIBLE),
        ("range(X1, X2)", "range(X1, X2, -1)", Rank.LIKELY),
        ("range(X1, X2)", "range(X1, X2, 2)", Rank.LIKELY),
    ],
}

AFTER_AN_ERROR: dict[str, Table] = {
    "IndexError": {
        "check what this line works out": [
            ("N1 + N2", "(N1 + N2) % len(LIST)", Rank.VERY_LIKELY),
            ("N1 += N2", "N1 = (N1 + N2) % len(LIST)", Rank.VERY_LIKELY),
            ("PLACE = N", "PLACE = N - 1", Rank.LIKELY),  # counted from 1, and used as an index
            ("LIST[N]", "LIST[N - 1]", Rank.LIKELY),
        ],
        "check the values on this line": [  # a place for each of two players
            ("[]", "[None, None]", Rank.LIKELY),
            ("[]", "[[], []]", Rank.LIKELY),
        ],
    },
    "KeyError": {
        "check the values on this line": [
            ("{}", "{1: None, 2: None}", Rank.LIKELY),
            ("{}", "{1: [], 2: []}", Rank.LIKELY),
            ("{TEXT1: X1, TEXT2: X2}", "{int(TEXT1): X1, int(TEXT2): X2}", Rank.EVIDENT),
        ],
    },
    "TypeError": {
        "check that this is the right kind of statement here": [
            ("return X", "yield X", Rank.POSSIBLE),
        ],
        "check what kind of value this line makes": [
            ("PLACE1, PLACE2 = IDLE", "PLACE1 = PLACE2 = IDLE", Rank.LIKELY),
            ("(X1 for PLACE in X2)", "[X1 for PLACE in X2]", Rank.EVIDENT),
            ("{X1, X2}", "{X1: None, X2: None}", Rank.LIKELY),
            ("{X1, X2}", "[X1, X2]", Rank.LIKELY),
            ("LIST.extend(X)", "LIST + X", Rank.LIKELY),
            ("range(X) + N", "range(X + N)", Rank.EVIDENT),
            ("range(X) - N", "range(X - N)", Rank.EVIDENT),
            ("None", "[]", Rank.POSSIBLE),
            ("LIST[N]", "LIST[N:]", Rank.LIKELY),
            ("LIST[N]", "LIST[:N]", Rank.LIKELY),
        ],
        "check the brackets on this line": [
            ("PLACE.append(X1, X2)", "PLACE.append((X1, X2))", Rank.EVIDENT),
            ("PLACE(X1 < X2)", "PLACE(X1) < X2", Rank.VERY_LIKELY),
            ("PLACE(X1 <= X2)", "PLACE(X1) <= X2", Rank.VERY_LIKELY),
        ],
    },
    "UnboundLocalError": {
        "check what this line sets": [("PLACE.FIELD = X", "PLACE, FIELD = X", Rank.LIKELY)],
    },
    "AttributeError": {
        "check what kind of value this line makes": [
            ("range(len(LIST))", "LIST", Rank.LIKELY),
            ("PLACE = TEXT", "PLACE = [TEXT]", Rank.POSSIBLE),
            ("LIST", "sum(LIST, [])", Rank.POSSIBLE),  # a list of lists
            ("(*X, LIST)", "(*X, *LIST)", Rank.LIKELY),
            ("[*X, LIST]", "[*X, *LIST]", Rank.LIKELY),
        ],
    },
}
