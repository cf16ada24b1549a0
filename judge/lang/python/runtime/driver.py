"""The host for Python solutions: driver.py LIBHOST BUILD_FOLDER PACKAGE_FOLDER...

It forks a child for each case, and only the child runs the solution's code. Forking takes longer
the more memory the host has, so it imports little.
"""

from __future__ import annotations

import ctypes
import gc
import marshal
import os
import site
import sys
from time import perf_counter
from types import CodeType, FrameType, ModuleType

import judge_answer
import judge_faults
import judge_wire

# Modules that the host imports once, for a solution that names them. None starts a thread.
PRELOADABLE = frozenset(
    "array bisect collections copy dataclasses datetime decimal enum fractions functools heapq "
    "itertools json math numpy operator queue random re statistics string typing".split()
)
# exec() and the driver's own calls below the solution's frames.
DRIVER_FRAMES = 5
MAX_RECURSION_LIMIT = 2**31 - 1


class Mismatch(Exception):
    """`solution` is missing, or does not take the problem's parameters."""


def preload(names: set[str]) -> None:
    for name in sorted(names & PRELOADABLE):
        try:
            __import__(name)
        except Exception:
            pass  # The solution meets the same failure at its own import.


def discount_driver_frames() -> None:
    """Makes the recursion limit count the solution's frames alone."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit

    def getrecursionlimit() -> int:
        return get_limit() - DRIVER_FRAMES

    def setrecursionlimit(limit: int, /) -> None:
        in_range = 0 < limit <= MAX_RECURSION_LIMIT - DRIVER_FRAMES
        set_limit(limit + DRIVER_FRAMES if in_range else limit)

    setrecursionlimit(get_limit())
    vars(sys).update(getrecursionlimit=getrecursionlimit, setrecursionlimit=setrecursionlimit)


def handle_timeout_signal(folder: str, file_name: str) -> None:
    """For `judge debug`, which sends SIGXCPU at the time limit to learn where the solution is."""
    import signal

    def report(_number: int, frame: FrameType | None) -> None:
        sys.setrecursionlimit(MAX_RECURSION_LIMIT)
        stack, line = judge_faults.describe_stack(frame, folder, file_name)
        judge_wire.send_fault(judge_wire.FAULT_EXCEPTION, stack, line)
        os._exit(0)

    signal.signal(signal.SIGXCPU, report)


def prepare_host(folder: str, packages: list[str]) -> CodeType:
    # What the site module would have done, less the .pth files, which could run anything.
    sys.path[:] = sys.path[1:] + [path for path in packages if os.path.isdir(path)]
    site.setquit()
    with open(f"{folder}/solution.code", "rb") as compiled:
        code: CodeType
        code, names = marshal.load(compiled)
    sys.argv[:] = [code.co_filename]
    preload(names)
    discount_driver_frames()
    if (3, 12) <= sys.version_info < (3, 14):
        ctypes.pythonapi.judge_allow_deep_c_calls()  # See ../host/stack.c.
    if "JUDGE_DEBUGGING" in os.environ:
        handle_timeout_signal(folder, code.co_filename)
    gc.collect()
    gc.freeze()  # Otherwise a child's first collection copies every page of the host.
    return code


def check_parameters(solution: object, arguments: list[object]) -> None:
    if not callable(solution):
        raise Mismatch("" if solution is None else judge_wire.coded("not_a_function"))
    import inspect

    try:
        signature = inspect.signature(solution)
        given = signature.bind_partial(*arguments).arguments
    except TypeError:
        raise Mismatch(judge_wire.coded("too_few_parameters")) from None
    except ValueError:
        return  # A built-in function, with no signature to check.
    for name, parameter in signature.parameters.items():
        takes_any_number = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        if name not in given and parameter.default is parameter.empty and not takes_any_number:
            raise Mismatch(judge_wire.coded("extra_parameter", name))


def call_solution(code: CodeType) -> None:
    """Sends the answer and exits, unless the solution raises."""
    arguments, large = judge_wire.receive_request()
    clock = judge_wire.Clock(paused=large)
    clock.resume()
    # Not "__main__": what a file keeps under that guard is its author's own test.
    module = sys.modules["solution"] = ModuleType("solution")
    exec(code, vars(module))
    solution = vars(module).get("solution")
    start = perf_counter()
    try:
        answer = solution(*arguments)  # type: ignore[misc]
    except TypeError as error:
        if not judge_faults.places_in(error.__traceback__, code.co_filename):
            check_parameters(solution, arguments)
        raise
    call_ms = (perf_counter() - start) * 1000
    flush_streams()
    if large:
        clock.pause()
    judge_answer.send_answer(answer, call_ms, clock)
    os._exit(0)  # Returning would free the values one by one.


def flush_streams() -> None:
    """The driver's streams are unbuffered, but a solution may put its own in their place."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except Exception:
            pass


def run_case(code: CodeType, folder: str) -> int:
    """Returns the exit status."""
    if "random" in sys.modules:
        sys.modules["random"].seed()
    judge_wire.send(b"R")
    try:
        call_solution(code)
    except SystemExit as request:
        flush_streams()
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except Mismatch as mismatch:
        judge_wire.send_fault(judge_wire.FAULT_NO_SOLUTION, str(mismatch))
    except BaseException as error:
        flush_streams()
        message, line = judge_faults.describe(error, folder, code.co_filename)
        judge_wire.send_fault(judge_faults.kind_of(error), message, line)
    return 0


def main() -> None:
    library, folder, *packages = sys.argv[1:]
    serve = ctypes.PyDLL(library).host_serve
    code = prepare_host(folder, packages)
    serve()
    os._exit(run_case(code, folder))


if __name__ == "__main__":
    main()
