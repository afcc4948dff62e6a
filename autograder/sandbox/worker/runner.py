"""Answering the grader's requests: load the program, call a function, say what happened."""

import _thread
import json
import marshal
import os
import sys
from types import CodeType, FrameType
from typing import IO, Any, NoReturn

from . import scratch, wire
from .console import Streams
from .heap import MOST_OBJECTS, Heap, plain_text
from .loading import LoadedProgram
from .memory import Census
from .steps import Meter, stack_from
from .tracing import Trace
from .world import World

Message = dict[str, Any]
Stack = list[tuple[FrameType, int]]

_SHOWN_FRAMES = 6
_NODES_AFTER_A_STOP = 300
_OUTPUT_AFTER_A_STOP = 1_000_000
_RESERVE_BYTES = 16_000_000
_exit, _set_recursion_limit = os._exit, sys.setrecursionlimit
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Runner:
    def __init__(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        self._requests, self._replies = requests, replies
        self._console = Streams(self._stop)
        self._world = World(self._stop, lambda: self._program.line_of(sys._getframe()))
        self._heap = Heap({})
        self._census = Census()
        self._trace: Trace | None = None
        self._folder = os.getcwd()
        # Given back when memory runs out, to have room for the reply.
        self._reserve = bytes(_RESERVE_BYTES)

    def serve(self, isolation: str) -> NoReturn:
        try:
            self._send({"isolation": isolation})
            while True:
                self._answer(marshal.loads(wire.receive(self._requests)))
        finally:
            _exit(0)  # no finalizer, exit handler or thread of the program gets a turn

    def _answer(self, request: Message) -> None:
        self._request = request
        if "bundle" in request:
            self._program = LoadedProgram(request["bundle"])
            self._limits = request["limits"]
            self._world.longest_sleep = self._limits["sleep_seconds"]
        for name, text in request["files"].items():
            scratch.put(os.path.join(self._folder, name), text.encode())
        if request["fresh"]:
            self._load()
        if request["function"] is None:
            names = [name for name, value in self._program.namespace.items() if callable(value)]
            self._send({"value": ["tuple", names]})
        else:
            self._call()

    def _load(self) -> None:
        self._census.end()
        os.chdir(self._folder)
        self._world.reset()
        self._console.begin([], self._limits["output_bytes"])
        self._heap = Heap({})
        self._meter = Meter(self._limits["load_steps"], self._stop_loop)
        self._program.load(self._run_statement)
        self._console.output()
        self._heap = Heap(self._program.classes)

    def _run_statement(
        self, line: int, code: CodeType, namespace: dict[str, Any]
    ) -> BaseException | None:
        probing = self._request["function"] is None
        if probing:
            self._send({"loading": line})
        try:
            exec(code, namespace)
        except BaseException as error:
            if probing:
                self._send({"loading": line, "problem": self._describe(error)})
            return error
        return None

    def _call(self) -> None:
        request = self._request
        if request["memory"]:
            self._census.begin()
            self._heap = Heap(self._heap.classes)  # the grader numbers its objects afresh
        try:
            arguments = self._heap.unpack(request["arguments"], request["records"])
        except KeyError as missing:
            self._send({"problem": self._describe(NameError(f"name {missing} is not defined"))})
            return
        if request["memory"]:
            self._heap = Heap(self._heap.classes)  # the old one would keep every node alive
        self._program.namespace.update(request["constants"])
        if request["seed"] is not None:
            self._world.seed(request["seed"])
            self._world.keeps_seed = True
        self._world.seeded_at = None
        self._console.begin(request["typed"], self._limits["output_bytes"])
        if not request["memory"]:  # the log would keep nodes alive
            self._trace = Trace(self._program, request, self._heap, self._console.output)
        self._meter = Meter(request["steps"], self._stop_loop)
        value = problem = None
        try:
            value = self._program.namespace[request["function"]](*arguments)
        except MemoryError as error:
            self._stop("memory", _stack_of(error))
        except BaseException as error:
            problem = self._describe(error)
        self._reply(value, problem)

    def _reply(self, value: object, problem: Message | None, stopped: bool = False) -> None:
        trace, self._trace = self._trace, None
        if trace is not None:
            trace.close()
        output = self._console.output()
        reply: Message = {
            "problem": problem,
            "stopped": stopped,
            "threads": _thread._count(),
            "unread": self._console.unread,
            "steps": self._meter.used,
            "last_line": self._program.line_of(self._meter.first_frame),
            "seeded_at": self._world.seeded_at,
            "stderr": plain_text(self._console.errors()),
        }
        self._meter.first_frame = None  # its local variables are not the program's leak
        reply |= self._objects(value, trace, stopped, self._request["memory"] and not problem)
        if self._request["memory"]:
            self._heap = Heap(self._heap.classes)
        self._send(reply, output[:_OUTPUT_AFTER_A_STOP] if stopped else output)

    def _objects(self, value: object, trace: Trace | None, stopped: bool, count: bool) -> Message:
        alive = self._census.survivors(self._program) if count else []
        # Nodes that the program has dropped are sent too.
        nodes = [*(trace.nodes(stopped) if trace else ()), *(node for node, _ in alive)]
        room = _NODES_AFTER_A_STOP if stopped else MOST_OBJECTS
        (encoded, *_), records = self._heap.pack([value, *nodes], room)
        number = self._heap.number_of
        return {
            "value": encoded,
            "records": records,
            "survivors": [(n, line) for node, line in alive if (n := number(node)) is not None],
            **(trace.report(number, stopped) if trace else {}),
        }

    def _stop_loop(self, frame: FrameType, line: int) -> NoReturn:
        self._stop("steps", [*_stack_at(frame.f_back), (frame, line)])

    def _stop(self, kind: str, stack: Stack | None = None) -> NoReturn:
        """Report a limit and leave. Nothing is raised, since a bare `except:` would catch it."""
        try:
            self._reserve = b""
            _set_recursion_limit(1_000_000)
            frames = self._frames(stack or _stack_at(sys._getframe()))
            self._reply(None, {"kind": kind, "frames": frames}, stopped=True)
        finally:
            _exit(0)

    def _describe(self, error: BaseException) -> Message:
        try:
            text = plain_text(str(error), 300)
        except BaseException:
            text = ""
        frames = self._frames(_stack_of(error))
        return {"kind": "error", "name": type(error).__name__, "text": text, "frames": frames}

    def _frames(self, stack: Stack) -> list[tuple[str, int, str]]:
        own = [
            (frame.f_code.co_filename, line or 0, frame.f_code.co_name)
            for frame, line in stack
            if frame.f_code.co_filename in self._program.own_files
        ]
        return list(dict.fromkeys(own))[-_SHOWN_FRAMES:]

    def _send(self, message: Message, output: bytes = b"") -> None:
        wire.send(self._replies, _to_json(message).encode() + b"\n" + output)


def _stack_at(frame: FrameType | None) -> Stack:
    return [(outer, outer.f_lineno) for outer in stack_from(frame)]


def _stack_of(error: BaseException) -> Stack:
    stack, traceback = [], error.__traceback__
    while traceback is not None:
        stack.append((traceback.tb_frame, traceback.tb_lineno))
        traceback = traceback.tb_next
    return stack
