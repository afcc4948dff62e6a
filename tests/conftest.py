import gc
import os
import signal
import sys
import sysconfig

import pytest

# As if the virtual environment were activated: nbgrader looks for its helper programs on PATH.
os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
gc.set_threshold(250_000)  # as the command does
# jsonschema does without this optional module, whose import takes seconds.
sys.modules["rfc3987_syntax"] = None
# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# These take the longest, and so go first: no process is then left to finish one of them alone.
SLOW_FOLDERS = ("export", "notebooks", "corpus", "course", "authoring")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep a file's tests in one process, so that its costly fixtures are built once."""
    for item in items:
        if item.get_closest_marker("xdist_group") is None:
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))
    items.sort(key=lambda item: (*SLOW_FOLDERS, item.path.parent.name).index(item.path.parent.name))
