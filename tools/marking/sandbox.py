"""Runs a compiler or a student's program within limits and, by default, under bubblewrap."""
import contextlib
import errno
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple, Optional

from .assignment import HOME

MEGABYTES = 500
OUTPUT_MEGABYTES = 5

SYSTEM = ["/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"]
NOBODY = 65534

# Once this is set, whatever is running is ended.
stopping = threading.Event()


class Stopped(Exception):
    """The teacher has stopped the marking."""


class Limits(NamedTuple):
    processor_seconds: int
    clock_seconds: int
    file_megabytes: int
    may_write: bool  # to its folder


# A linked program with Clang's sanitizers has several megabytes.
COMPILER = Limits(10, 60, 100, may_write=True)
# checks/Runner.c gives each call far less time. These limits end a program that gets round those.
PROGRAM = Limits(20, 60, OUTPUT_MEGABYTES, may_write=False)


class Outcome(NamedTuple):
    succeeded: bool
    was_too_slow: bool
    out: str
    err: str


class Sandbox:
    def __init__(self, is_on: bool, drops_root: bool = True):
        self.is_on = is_on
        # Root has no limit on processes, and could read any file of the system.
        self.user = NOBODY if drops_root and os.geteuid() == 0 else None
        self.can_cap_tmp = False
        if is_on:
            usage = subprocess.run(["bwrap", "--help"], capture_output=True).stdout
            self.can_cap_tmp = b"--size" in usage  # since bubblewrap 0.7

    def compile(self, command: list[str], folder: Path) -> Outcome:
        return self.run(command, folder, COMPILER, {})

    def execute(self, name: str, arguments: list[str], folder: Path, symbolizes: bool) -> Outcome:
        """Runs a program that is in the folder."""
        # AddressSanitizer reserves more addresses than any ulimit allows, so it caps memory itself.
        both = f"abort_on_error=1:symbolize={symbolizes:d}"
        address = f"{both}:hard_rss_limit_mb={MEGABYTES}:max_allocation_size_mb={MEGABYTES}"
        address += ":detect_leaks=0:detect_stack_use_after_return=1:max_malloc_fill_size=65536"
        place = "/job" if self.is_on else "." if os.name == "posix" else folder
        options = {"ASAN_OPTIONS": address, "UBSAN_OPTIONS": both}
        return self.run([f"{place}/{name}", *arguments], folder, PROGRAM, options)

    def enclose(self, folder: Path, limits: Limits) -> list[str]:
        """The words that run a command with nothing in sight but the system and the folder."""
        words = ["bwrap", "--die-with-parent", "--new-session", "--dir", "/etc"]
        for system in SYSTEM:
            words += ["--ro-bind-try", system, system]
        for private in {HOME.parent, Path.home().resolve(), Path.cwd()}:
            if private.parts[1:2] == ("usr",) and len(private.parts) > 3:
                words += ["--tmpfs", str(private), "--remount-ro", str(private)]
        words += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--perms", "1777"]
        words += ["--size", str(4 * limits.file_megabytes * 1_000_000)] * self.can_cap_tmp
        words += ["--tmpfs", "/tmp", "--bind" if limits.may_write else "--ro-bind"]
        words += [str(folder), "/job", "--remount-ro", "/"]
        words += ["--chdir", "/job" if limits.may_write else "/tmp"]
        if self.user:
            words += ["--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts"]
            words += ["--", "setpriv", "--clear-groups"]
            words += [f"--reuid={self.user}", f"--regid={self.user}"]
        else:
            words += ["--unshare-all", "--"]
        return words + ["prlimit", "--nproc=128"]

    def confine(self, command: list[str], folder: Path, limits: Limits) -> list[str]:
        if self.user:
            for path in (folder, *folder.iterdir()):
                with contextlib.suppress(FileNotFoundError):  # another compiler's scratch file
                    os.chown(path, self.user, self.user, follow_symlinks=False)
        script = f"ulimit -t {limits.processor_seconds}; ulimit -c 0"
        script += f"; ulimit -f {limits.file_megabytes * 1_000_000 // 512}"
        if limits is COMPILER:
            script += f"; ulimit -v {2 * MEGABYTES * 1000} 2>/dev/null"
        sandbox = self.enclose(folder, limits) if self.is_on else []
        return [*sandbox, "/bin/sh", "-c", f'{script}; exec "$@"', "sh", *command]

    def run(
        self, command: list[str], folder: Path, limits: Limits, options: dict[str, str]
    ) -> Outcome:
        environment = {"PATH": os.environ["PATH"], "TMPDIR": "/tmp" if self.is_on else "."}
        if os.name == "posix":
            command = self.confine(command, folder, limits)
        else:  # check.py on Windows, which has no ulimit and whose programs need more settings
            environment = dict(os.environ)
        user = None if self.is_on else self.user
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            process = subprocess.Popen(
                command,
                cwd=folder,
                env={**environment, **options},
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=True,
                user=user,
                group=user,
                extra_groups=[] if user else None,
            )
            status = wait_for(process, limits.clock_seconds)
            out.seek(0)
            err.seek(0)
            said = [file.read(OUTPUT_MEGABYTES * 1_000_000) for file in (out, err)]
        if status != 0:
            insist_on_room(folder)
        # A program past its time is killed, which bubblewrap reports as a shell does.
        was_too_slow = status in (None, -9, 128 + 9)
        return Outcome(status == 0, was_too_slow, *(text.decode(errors="replace") for text in said))


def insist_on_room(folder: Path) -> None:
    """No student may pay for a full disk."""
    if shutil.disk_usage(folder).free < 4 * OUTPUT_MEGABYTES * 1_000_000:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def wait_for(process: "subprocess.Popen[bytes]", seconds: float) -> Optional[int]:
    """The status, if the process ends in time. Either way, it and its children are gone after."""
    deadline = time.monotonic() + seconds
    try:
        while process.poll() is None and time.monotonic() < deadline:
            if stopping.wait(0.002):
                raise Stopped
        return process.returncode
    finally:
        if os.name == "posix":
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
