"""The `autograder` process."""

import atexit
import gc


def run() -> None:
    # Imports make many objects and little garbage. Searching them, then and at exit, is wasted.
    gc.set_threshold(250_000)
    atexit.register(gc.freeze)
    from autograder.cli.main import main

    main(prog_name="autograder")


if __name__ == "__main__":
    run()
