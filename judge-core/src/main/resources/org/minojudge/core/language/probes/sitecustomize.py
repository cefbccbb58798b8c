"""Records a Python program's stacks and memory. docs/explanations.md gives the format.

A handler written in Python runs only at calls and at the ends of loops, and so would blame the wrong lines. CPython's
faulthandler writes the stack from within the signal itself. PyPy's knows no line numbers, and PyPy can abort
when a thread looks at another's frames, so there a handler has to do. It also has to after faulthandler has crashed,
as it can when the signal comes while C code is entering a Python function.
"""

import _thread
import builtins
import os
import re
import signal
import sys
import time
from types import FrameType

TICK_SECONDS = 0.005
SLOW_TICKS = 8
MOST_FRAMES = 64
LONG = 100
MANY_LINES = 2000
NAME = r"([A-Za-z_][\w.]*)"
# The text alone cannot tell a list from a set. Each entry is the call, the type that it is slow on, and its spelling.
SUSPECTS = [
    ("list.search", list, r"\bin\s+" + NAME + r"\s*(?:[:)\],]|$|\b(?:and|or|else|for)\b)"),
    ("list.search", list, NAME + r"\.(?:index|count|remove)\("),
    ("list.shift", list, NAME + r"\.(?:pop\(\s*0\s*\)|insert\(\s*0\s*,)"),
    ("list.shift", list, r"\bdel\s+" + NAME + r"\[0\]"),
    ("list.shift", list, NAME + r"\s*=\s*\1\[1:\]"),
    ("str.concatenate", str, NAME + r"\s*(?:\+=|=\s*\1\s*\+|=.*\+\s*\1\s*$)"),
    ("builtins.input", None, r"\b(input)\(\)"),
]

samples = os.open("/tmp/.samples", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o644)
status = os.open("/proc/self/statm", os.O_RDONLY)
has_many_lines = os.pread(0, 1 << 20, 0).count(b"\n") >= MANY_LINES
suspects_by_file: "dict[str, set[tuple[int, str, type | None, str]]]" = {}


def write(text: str) -> None:
    # The signal's handler may be in the middle of a line.
    os.write(samples, ("\n" + text).encode())


def describe(file: str, line: int, function: str) -> str:
    return f'  File "{file}", line {line} in {function}\n'


def stack(frame: "FrameType | None") -> str:
    lines: "list[str]" = []
    while frame and len(lines) < MOST_FRAMES:
        lines.append(describe(frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name))
        frame = frame.f_back
    return "".join(lines)


def suspects_in(file: str) -> "list[tuple[int, str, type | None, str]]":
    with open(file, errors="replace") as source:
        lines = [re.sub(r"\bfor\b.*?\bin\b", "for", line[:300].partition("#")[0]) for line in source]
    return [
        (number, call, slow_type, found.group(1))
        for number, line in enumerate(lines, 1)
        for call, slow_type, spelling in SUSPECTS
        for found in re.finditer(spelling, line)
    ]


def value_of(dotted: str, frame: FrameType) -> object:
    first, *rest = dotted.split(".")
    value = frame.f_locals.get(first, frame.f_globals.get(first))
    for name in rest:
        value = getattr(value, "__dict__", {}).get(name)
    return value


def confirm_suspects(frame: FrameType) -> None:
    file = frame.f_code.co_filename
    if not file.startswith("/box/"):
        return
    if file not in suspects_by_file:
        suspects_by_file[file] = set(suspects_in(file))
    for suspect in list(suspects_by_file[file]):
        line, call, slow_type, name = suspect
        value = value_of(name, frame)
        slow = type(value) is slow_type and len(value) >= LONG if slow_type else value is None and has_many_lines
        if slow:
            suspects_by_file[file].discard(suspect)
            write(f"Uses {call}\n" + describe(file, line, ""))


def resident() -> int:
    return int(os.pread(status, 100, 0).split()[1]) * os.sysconf("SC_PAGE_SIZE")


def write_memory() -> None:
    write(f"Holds {max(0, resident() - resident_at_start)}\n")


def watch() -> None:
    others_cpu = 0.0
    while True:
        for _ in range(SLOW_TICKS):
            time.sleep(TICK_SECONDS)
            write_memory()
        before, others_cpu = others_cpu, time.process_time() - time.thread_time()
        for thread, frame in sys._current_frames().items():
            if thread != _thread.get_ident():
                if others_cpu - before < TICK_SECONDS / 5:
                    write("Asleep\n" + stack(frame))
                confirm_suspects(frame)


def confirm_at_first_input() -> None:
    """A loop of input() lets go of the interpreter so briefly that the watcher may never get its turn."""
    real_input = builtins.input

    def first_input(*prompt: object) -> str:
        if builtins.input is first_input:
            builtins.input = real_input
            confirm_suspects(sys._getframe(1))
        return real_input(*prompt)

    builtins.input = first_input


def start_in_cpython() -> None:
    import faulthandler

    # The watcher waits this long for the interpreter after each of its system calls.
    sys.setswitchinterval(TICK_SECONDS / 5)
    confirm_at_first_input()
    _thread.start_new_thread(watch, ())
    faulthandler.register(signal.SIGPROF, samples, all_threads=False)
    signal.setitimer(signal.ITIMER_PROF, TICK_SECONDS, TICK_SECONDS)


def start_with_handler() -> None:
    last_cpu = 0.0

    def sample(_signal: int, frame: FrameType) -> None:
        nonlocal last_cpu
        before, last_cpu = last_cpu, time.process_time()
        # A handler sees only the main thread, which would be blamed for the others.
        if not _thread._count():
            write(("Asleep\n" if last_cpu - before < TICK_SECONDS / 5 else "Stack\n") + stack(frame))
            write_memory()
            confirm_suspects(frame)
            signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS)

    signal.signal(signal.SIGALRM, sample)
    signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS)


# This file stands in for the language's own.
if os.path.exists("/judge/sitecustomize.py"):
    with open("/judge/sitecustomize.py") as own:
        exec(own.read(), {})
if "MINO_DISCARD_OUTPUT" in os.environ:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
resident_at_start = resident()
if sys.implementation.name == "cpython" and "MINO_PLAIN_HANDLER" not in os.environ:
    start_in_cpython()
else:
    start_with_handler()
