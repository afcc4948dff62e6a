"""Check your work: `python check.py`. For the other commands, type `python check.py help`."""

# Even Python 2 can read this file, so that it can say which version is needed.
import os
import sys

OLDEST = "{{ oldest_python }}"
KIT = os.path.dirname(os.path.realpath(__file__))
PACKAGES = os.path.join(KIT, "packages")

if sys.version_info < tuple(int(number) for number in OLDEST.split(".")):
    sys.exit("This needs Python " + OLDEST + " or later. Yours is " + sys.version.split()[0] + ".")
if not os.path.isdir(PACKAGES):
    sys.exit("check.py needs the rest of the kit beside it. Unzip the whole kit, and run it there.")

sys.path.insert(0, KIT)
import autograder  # noqa: E402, F401

# Without the kit's own folder, where a file of yours called random.py would hide Python's.
sys.path[:] = [PACKAGES] + [folder for folder in sys.path if os.path.realpath(folder) != KIT]
from autograder.cli.student import main  # noqa: E402

main(KIT)
