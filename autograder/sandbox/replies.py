"""Reading a worker's reply."""

import msgspec

from autograder.sandbox.messages import Problem, Reply

_decoder = msgspec.json.Decoder(Reply)


def decode_reply(message: bytes) -> Reply:
    facts, _, printed = message.partition(b"\n")
    output = printed.decode("utf-8", "backslashreplace")
    return msgspec.structs.replace(_decoder.decode(facts), output=output)


def stopped(kind: str) -> Reply:
    """In the place of the reply of a worker that could give none."""
    return Reply(problem=Problem(kind), stopped=True)
