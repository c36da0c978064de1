"""Runs a program's `search` inside Pyodide. The value of this file is `run`."""

import io
import json
import sys
import traceback
import types
from collections.abc import Iterator, Sequence

FILE = "your_code.py"

# A first import is slow, and is not to count against a program's time.
for name in ("dataclasses", "heapq", "math", "queue", "typing"):
    __import__(name)


class Graph:
    def __init__(self, session):
        self._neighbours = session.neighbours
        self._estimate = session.estimate

    def neighbours(self, node):
        return [tuple(pair) for pair in json.loads(ask("neighbours", self._neighbours, node))]

    neighbors = neighbours

    def estimate(self, node):
        return ask("estimate", self._estimate, node)


def ask(name, method, node):
    answer = method(node) if isinstance(node, str) else None
    if answer is None:
        raise ValueError(f"graph.{name} was given {node!r}, which is no node")
    return answer


class Output(io.TextIOBase):
    def __init__(self, session):
        self._write = session.write

    def write(self, text):
        self._write(str(text))
        return len(text)


def result_of(session):
    # A module of its own, which dataclasses look for. It is not __main__, so a script's own test does not run.
    module = sys.modules["your_code"] = types.ModuleType("your_code")
    exec(compile(session.source, FILE, "exec"), vars(module))
    if not callable(getattr(module, "search", None)):
        return {"error": "There is no function search(graph, start, goal).", "line": None}
    route = module.search(Graph(session), session.start, session.goal)
    if route is None:
        return {"route": None}
    if isinstance(route, (Sequence, Iterator)) and not isinstance(route, str):
        return {"route": [str(node) for node in route]}
    advice = "Return a list of nodes from start to goal, or None for no route."
    return {"error": f"search returned {route!r:.60}. {advice}", "line": None}


def failure_of(error):
    name = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"error": f"{name}: {error.msg}", "line": error.lineno or None}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    return {"error": f"{name}: {error}".removesuffix(": "), "line": lines[-1] if lines else None}


def run(session):
    sys.stdout = sys.stderr = Output(session)
    sys.setrecursionlimit(1000)
    try:
        result = result_of(session)
    except BaseException as error:
        result = failure_of(error)
    return json.dumps(result)


run
