"""`@like_solution`: a check gives the inputs, and the solution says what must come of them."""
