"""The script that starts a worker or the fork server, without importing `autograder`."""

import importlib
import os
import sys

if __name__ == "__main__":
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path = [path for path in sys.path if os.path.abspath(path) != here]
    sys.path.append(os.path.dirname(here))
    processes = importlib.import_module("worker.processes")
    # From here on only the standard library can be imported, as on every other machine.
    sys.path.pop()
    for name in [name for name in sys.modules if name.partition(".")[0] == "worker"]:
        del sys.modules[name]
    arguments, sys.argv = sys.argv[1:], [""]
    processes.main(*arguments)
