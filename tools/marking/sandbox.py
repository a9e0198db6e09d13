"""Runs a compiler or a student's program within limits and, by default, under bubblewrap."""
import contextlib
import os
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

from coursework import ROOT

# A check takes a few hundredths of a second. The limit is on the processor's time, so that a busy
# machine changes no mark, and the clock's only ends a program that sleeps.
PROGRAM_SECONDS = 2
COMPILER_SECONDS = 10
CLOCK_SECONDS_BESIDES = 8
MEGABYTES = 500
FILE_MEGABYTES = 5

SYSTEM = ["/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"]
NOBODY = 65534

# Once this is set, whatever is running is ended.
stopping = threading.Event()


class Stopped(Exception):
    """The teacher has stopped the marking."""


class Outcome(NamedTuple):
    succeeded: bool
    was_too_slow: bool
    was_too_wordy: bool
    out: bytes
    err: str


class Sandbox:
    def __init__(self, is_on: bool):
        self.is_on = is_on
        self.can_cap_tmp = False
        if is_on:
            usage = subprocess.run(["bwrap", "--help"], capture_output=True).stdout
            self.can_cap_tmp = b"--size" in usage  # since bubblewrap 0.7

    def compile(self, command: list[str], folder: Path) -> Outcome:
        """The compiler may write to the folder."""
        limits = f"ulimit -t {COMPILER_SECONDS}; ulimit -v {2 * MEGABYTES * 1000} 2>/dev/null"
        return self.run(command, folder, "--bind", limits, COMPILER_SECONDS, "")

    def execute(self, command: list[str], folder: Path, sanitizer_options: str = "") -> Outcome:
        """Runs a program that is in the folder."""
        # AddressSanitizer reserves more addresses than any ulimit allows, so it caps memory itself.
        options = f"hard_rss_limit_mb={MEGABYTES}:max_allocation_size_mb={MEGABYTES}"
        options += f":detect_leaks=0:abort_on_error=1:{sanitizer_options}"
        limits = f"ulimit -t {PROGRAM_SECONDS}"
        command = [f"{'/job' if self.is_on else folder}/{command[0]}", *command[1:]]
        return self.run(command, folder, "--ro-bind", limits, PROGRAM_SECONDS, options)

    def enclose(self, folder: Path, bind: str) -> list[str]:
        """The words that run a command with nothing in sight but the system and the folder."""
        words = ["bwrap", "--die-with-parent", "--new-session", "--dir", "/etc"]
        for system in SYSTEM:
            words += ["--ro-bind-try", system, system]
        for private in {ROOT, Path.home().resolve(), Path.cwd()}:
            if private.parts[1:2] == ("usr",) and len(private.parts) > 3:
                words += ["--tmpfs", str(private), "--remount-ro", str(private)]
        words += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--perms", "1777"]
        words += ["--size", str(4 * FILE_MEGABYTES * 1_000_000)] * self.can_cap_tmp
        words += ["--tmpfs", "/tmp", bind, str(folder), "/job", "--remount-ro", "/"]
        words += ["--chdir", "/job" if bind == "--bind" else "/tmp"]
        if os.geteuid() == 0:
            # Root has no limit on processes, and could read any file of the system.
            for path in (folder, *folder.rglob("*")):
                os.chown(path, NOBODY, NOBODY)
            words += ["--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts"]
            words += ["--", "setpriv", "--clear-groups"]
            words += [f"--reuid={NOBODY}", f"--regid={NOBODY}"]
        else:
            words += ["--unshare-all", "--"]
        return words + ["prlimit", "--nproc=128"]

    def run(
        self, command: list[str], folder: Path, bind: str, limits: str, seconds: int, options: str
    ) -> Outcome:
        limits += f"; ulimit -c 0; ulimit -f {FILE_MEGABYTES * 1_000_000 // 512}"
        command = ["sh", "-c", f'{limits}; exec "$@"', "sh", *command]
        if self.is_on:
            command = self.enclose(folder, bind) + command
        environment = {
            "PATH": os.environ["PATH"],
            "TMPDIR": "/tmp" if self.is_on else str(folder),
            "ASAN_OPTIONS": options,
            "UBSAN_OPTIONS": "abort_on_error=1",
        }
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            process = subprocess.Popen(
                command,
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )
            is_late = not wait_for(process, seconds + CLOCK_SECONDS_BESIDES)
            out.seek(0)
            err.seek(0)
            # Bubblewrap reports a signal as a shell does.
            status = process.returncode
            killer = status - 128 if status > 128 else -status
            return Outcome(
                succeeded=status == 0,
                was_too_slow=is_late or killer in (signal.SIGXCPU, signal.SIGKILL),
                was_too_wordy=killer == signal.SIGXFSZ,
                out=out.read(),
                err=err.read().decode(errors="replace"),
            )


def wait_for(process: "subprocess.Popen[bytes]", seconds: float) -> bool:
    """Whether the process ended in time. Either way, it and its children are gone afterwards."""
    deadline = time.monotonic() + seconds
    try:
        while process.poll() is None and time.monotonic() < deadline:
            if stopping.wait(0.003):
                raise Stopped
        return process.returncode is not None
    finally:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
