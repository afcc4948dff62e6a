"""`new --solution --tests`: an assignment made from a solution and ordinary tests."""
