"""The page's server: what a job costs beyond the command, and what 1,000 jobs leave behind."""

import http.client
import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator
from urllib.parse import urlsplit

from lab import CHECKOUT, Lab, Row, interleave, ratio

SOLUTION = CHECKOUT / "solution/solution.c"
ALLOWANCE_MS = 30
JOBS, CANCEL_EVERY = 1000, 10
ENDLESS = ("#include <stddef.h>\n"
           "int solution(const char *a, const char *b, const char *words[], size_t count) {\n"
           "    for (volatile int spin = 0;; spin = 0) {}\n}\n")


class Server:
    def __init__(self, pid: int, address: str, scratch: Path) -> None:
        self.proc = Path(f"/proc/{pid}")
        self.scratch = scratch
        self.connection = http.client.HTTPConnection(urlsplit(address).netloc)
        self.headers = {"Authorization": "Bearer " + address.split("token=")[1]}

    def call(self, method: str, path: str, body: object = None) -> Any:
        self.connection.request(method, f"/api/{path}", json.dumps(body) if body else None,
                                self.headers)
        answer = self.connection.getresponse()
        if answer.status != 200:
            raise RuntimeError(f"{method} {path}: {answer.status} {answer.read().decode()}")
        return json.load(answer)

    def start(self, source: str) -> str:
        job = {"action": "run", "problem": "word-ladder", "language": "c", "source": source}
        return f"jobs/{self.call('POST', 'jobs', job)['id']}"

    def time_to_verdict(self, source: str) -> float:
        start = time.perf_counter()
        job = self.call("GET", f"{self.start(source)}?wait=end")
        if job["state"] != "done" or job["result"]["verdict"] != "AC":
            raise RuntimeError(f"the job was not accepted: {job}")
        return (time.perf_counter() - start) * 1000

    def cancel_one(self, number: int) -> None:
        """Every other one has to be compiled, and the delay varies, so each stage is hit."""
        path = self.start(ENDLESS + (f"// {number}" if number % 2 else ""))
        time.sleep(number % 25 * 0.004)
        if self.call("DELETE", path)["state"] != "cancelled":
            raise RuntimeError(f"{path} was not cancelled")

    def holdings(self) -> dict[str, int]:
        """The server adopts whatever its workers leave, so its children are all there are."""
        time.sleep(1)
        return {"processes": len((self.proc / "task" / self.proc.name / "children")
                                 .read_text().split()),
                "descriptors": len(os.listdir(self.proc / "fd")),
                "files": len(list(self.scratch.rglob("*")))}

    def peak_mb(self) -> float:
        status = (self.proc / "status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


@contextmanager
def serving(lab: Lab) -> Iterator[Server]:
    scratch = lab.folder / "serving"
    scratch.mkdir()
    with subprocess.Popen([lab.judge, "serve", scratch, "--port", "0", "--no-open"],
                          cwd=lab.folder, env=dict(lab.environment, TMPDIR=str(scratch)),
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            yield Server(process.pid, process.stdout.readline().strip(), scratch)
        finally:
            process.terminate()


def latency(lab: Lab, server: Server) -> Iterator[Row]:
    """The target is 1.2 times the command plus 30 ms, so that sum is what divides."""
    def command(path: Path) -> float:
        return lab.time(lab.judge, "run", path, "-p", "word-ladder")

    def edited() -> Path:
        return lab.edited("edited.c", SOLUTION)

    source = SOLUTION.read_text("utf-8")
    command(SOLUTION)
    server.time_to_verdict(source)
    took = interleave({"unchanged job": lambda: server.time_to_verdict(source),
                       "unchanged run": lambda: command(SOLUTION),
                       "edited job": lambda: server.time_to_verdict(edited().read_text("utf-8")),
                       "edited run": lambda: command(edited())}, 31)
    for kind in ("unchanged", "edited"):
        job, run = took[f"{kind} job"], took[f"{kind} run"]
        yield Row(f"a job / (1.2 judge run + {ALLOWANCE_MS} ms), {kind}",
                  job / (1.2 * run + ALLOWANCE_MS), f"{job:.4g} and {run:.4g} ms", at_most=1)


def leaks(lab: Lab, server: Server) -> Iterator[Row]:
    def unfinished_builds() -> int:
        return len(os.listdir(lab.folder / "cache/judge/work"))

    source = SOLUTION.read_text("utf-8")
    before, builds = server.holdings(), unfinished_builds()
    for number in range(JOBS):
        if number % CANCEL_EVERY == CANCEL_EVERY - 1:
            server.cancel_one(number // CANCEL_EVERY)
        else:
            server.time_to_verdict(source)
    after = server.holdings()
    after["files"] += unfinished_builds() - builds
    for name, count in after.items():
        yield Row(f"{name} left by {JOBS:,} jobs", count - before[name],
                  f"{before[name]} before, {count} after", at_most=0)
    yield Row("the server's peak memory, MB", server.peak_mb(), at_most=30)


def start_up(lab: Lab) -> Row:
    """The same program with the HTTP library loaded shows what loading it on demand saves."""
    library = next(word for word in lab.run("/sbin/ldconfig", "-p").split()
                   if word.startswith("libmicrohttpd.so."))
    took = interleave({
        "own": lambda: lab.each_run(100, "/usr/bin/env", lab.judge, "--version"),
        "linked": lambda: lab.each_run(100, "/usr/bin/env", f"LD_PRELOAD={library}", lab.judge,
                                       "--version")}, 9)
    return ratio("judge --version / the same with libmicrohttpd", took["own"], took["linked"],
                 at_most=0.9)


def serve(lab: Lab) -> Iterator[Row]:
    with serving(lab) as server:
        yield from latency(lab, server)
        yield from leaks(lab, server)
    yield start_up(lab)
