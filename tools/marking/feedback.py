"""Turns the output of a failed check into a sentence that says what to fix, and where."""
import re
import shutil
from typing import NamedTuple

from .sandbox import MEGABYTES, OUTPUT_MEGABYTES, Outcome, Sandbox
from .workshop import PROGRAM, Build

# A check may start no process, so Clang's sanitizers cannot start their own tool to find lines.
HAS_ADDR2LINE = bool(shutil.which("addr2line"))

STOPS = {
    "looping": "stopped for taking too long, as in an endless loop",
    "waiting": "stopped for waiting 10 seconds, as if for a key",
    "printing": f"stopped for printing {OUTPUT_MEGABYTES} MB, as in an endless loop",
    "exit": "exit() ends the program",
    "crash": "the program crashes",
}

# What the sanitizers say, and what a student may make of that.
CRASHES = {
    "hard rss limit|allocation-size-too-big|out-of-memory": f"stopped for taking {MEGABYTES} MB "
    "of memory",
    "heap-buffer-overflow": "memory is used past the end of a block from malloc "
    "(heap-buffer-overflow)",
    "(stack|global)-buffer-(over|under)flow": "memory is used past the end of an array "
    "(buffer-overflow)",
    "heap-use-after-free": "memory is used after it was freed (use-after-free)",
    "double-free": "memory is freed twice (double-free)",
    "stack-use-after": "a local variable is used after its function or block has ended",
    "stack-overflow": "calls go too deep, as in an endless recursion",
    "0xbebebebe|0xfefefefe|0xaaaaaaaa|high value address": "a pointer is used that was never set",
    "not malloc": "a pointer is freed that did not come from malloc",
    "zero page|null pointer": "a NULL pointer is used",
}


class Failure(NamedTuple):
    reason: str
    place: str = ""  # the student's file and line, if the failure has one
    misuses_freed_memory: bool = False


def list_stacks(report: str, build: Build, sandbox: Sandbox) -> list[list[str]]:
    """For each stack in a sanitizer's report, the student's lines in it, the innermost first."""
    address = re.compile(rf"(?m)^( +#\d+ 0x\w+) +\(.*\b{PROGRAM}\+(0x\w+)\).*")
    addresses = list(dict.fromkeys(frame[2] for frame in address.finditer(report)))[:300]
    if addresses and HAS_ADDR2LINE:
        found = sandbox.compile(["addr2line", "-fps", "-e", PROGRAM, *addresses], build.folder)
        lines = dict(zip(addresses, found.out.replace(" at ", " ").splitlines()))
        report = address.sub(lambda frame: f"{frame[1]} in {lines.get(frame[2])}", report)
    stacks = []
    for stack in re.split(r"(?m)^(?= +#0 )", report):
        frames = re.findall(r"(?m)^ +#\d+ 0x\w+ in (\w+) (?:.*/)?(.+\.[ch]):(\d+)", stack)
        stacks.append([f"{file}:{n} in {call}" for call, file, n in frames if file in build.theirs])
    return [stack for stack in stacks if stack]


def name_crash(report: str) -> str:
    for pattern, meaning in CRASHES.items():
        if re.search(pattern, "\n".join(re.findall(r"(?m)^==\d+==.*|runtime error: .*", report))):
            return meaning
    said = re.search(r"(?<=runtime error: ).*|Assertion .*failed|(?<=Sanitizer: )[\w-]+", report)
    return said[0] if said else STOPS["crash"]


def explain(check: str, outcome: Outcome, build: Build, sandbox: Sandbox) -> Failure:
    last_line = re.search(r"(?ms)^(failed|stopped) (.*)", outcome.out)
    if not last_line:
        cause = STOPS["looping"] if outcome.was_too_slow else "the program ends early"
        return Failure(f"{cause}, in the check {check}")
    report = outcome.err[-100_000:]
    stacks = list_stacks(report, build, sandbox)
    lines = ", called from ".join(stacks[0][:3]) if stacks else ""
    place = stacks[0][0] if stacks else ""
    if last_line[1] == "failed":
        return Failure(last_line[2] + f", allocated at {lines}" * bool(lines), place)
    stop, _, call = last_line[2].partition(" ")
    cause = name_crash(report) if stop == "crash" else STOPS.get(stop, stop)
    reason = cause + f", at {lines}" * bool(lines) + f". The check was calling {call}"
    return Failure(reason, place, bool(re.search("use-after-free|double-free", cause)))
