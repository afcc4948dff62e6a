"""A real Jupyter kernel, into which a test types cells."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


class Kernel:
    def __init__(self, client):
        self._client = client

    def run(self, source, *, may_fail=False):
        """What the cell shows, in order: for each output, its forms by MIME type."""
        shown = []

        def keep(message):
            content = message["content"]
            if message["msg_type"] == "stream":
                assert content["name"] == "stdout", content["text"]
                # One print may arrive in several messages.
                earlier = shown.pop()["text/plain"] if shown and "printed" in shown[-1] else ""
                shown.append({"text/plain": earlier + content["text"], "printed": True})
            elif "data" in content:
                shown.append(content["data"])

        reply = self._client.execute_interactive(source, output_hook=keep, timeout=300)["content"]
        assert may_fail or reply["status"] == "ok", "\n".join([source, *reply.get("traceback", [])])
        return shown

    def text(self, source):
        return "\n".join(output["text/plain"] for output in self.run(source))


@contextmanager
def kernel_in(folder, profile):
    """`profile` is a scratch folder, which keeps the user's own IPython history out of it."""
    pytest.importorskip("ipykernel", reason="the notebooks extra is not installed")
    from jupyter_client.manager import start_new_kernel

    manager, client = start_new_kernel(cwd=folder, env=os.environ | {"IPYTHONDIR": str(profile)})
    try:
        yield Kernel(client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
