"""Runs programs, and asks the kernel what they cost."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

BENCHMARKS = Path(__file__).resolve().parent
ROOT = BENCHMARKS.parent
EMENDO = ROOT / "emendo"
CACHES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
MODELS = Path(os.environ.get("EMENDO_CACHE") or CACHES / "emendo").resolve() / "models"


class Cost(NamedTuple):
    """Of a whole process: seconds of user and system time, and peak resident memory."""

    cpu: float
    megabytes: float


def finish(process: subprocess.Popen[bytes]) -> Cost:
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def exchange(command, requests, environment=None):
    """Feeds JSON Lines to a command. Gives its cost, and the lines of its reply unread."""
    with tempfile.TemporaryFile("w+") as lines:
        lines.writelines(json.dumps(request) + "\n" for request in requests)
        lines.seek(0)
        with subprocess.Popen(
            command, stdin=lines, stdout=subprocess.PIPE, env=os.environ | (environment or {})
        ) as process:
            replies = process.stdout.readlines()
            return finish(process), replies


def peer(script, *arguments):
    return [sys.executable, "-B", BENCHMARKS / "peers" / script, *arguments]
