"""Analysing added matches, one at a time. Each is a `pitchmap run` in a process of its own, so it can be stopped."""

import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

PROGRESS = re.compile(r"progress (?P<doing>\w+) (?P<done>[\d.]+) (?P<total>\S+) (?P<left>[\d.]+)")
# tqdm takes its defaults from the environment.
REPORTING = {
    "TQDM_BAR_FORMAT": "progress {desc} {n} {total} {remaining_s:.0f}\n",
    "TQDM_MININTERVAL": "0.5",
    "PYTHONIOENCODING": "utf-8",
}


@dataclass(eq=False)
class Run:
    arguments: Sequence[str]
    doing: str = "waiting"  # then starting, uploading, analysing, finishing; and at last stopped, failed or done
    share: float | None = None
    seconds_left: float | None = None
    problem: str = ""
    _process: subprocess.Popen[str] | None = None
    _lock: threading.Lock = field(default_factory=threading.Lock)
    _is_wanted: bool = True

    @property
    def has_ended(self) -> bool:
        return self.doing in ("stopped", "failed", "done")

    def carry_out(self) -> None:
        with self._lock:
            if not self._is_wanted:
                return
            self.doing = "starting"
            self._process = process = subprocess.Popen(
                [sys.executable, "-P", "-m", "pitchmap", "run", *self.arguments],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                env=os.environ | REPORTING,
                start_new_session=True,
            )
        with process:
            for line in process.stderr or ():
                self._note(line.strip())
        if self._is_wanted:
            self.problem = self.problem or "the analysis broke off"
            self.doing = "failed" if process.returncode else "done"

    def stop(self) -> None:
        """What it has stored stays, and the same run goes on from there."""
        with self._lock:
            self._is_wanted = False
            if self._process and self._process.poll() is None:
                _end_with_its_workers(self._process)
            self.doing, self.seconds_left = "stopped", None

    def _note(self, line: str) -> None:
        if not self._is_wanted:
            return
        if told := PROGRESS.search(line):
            self.share = None if told["total"] == "None" else min(float(told["done"]) / float(told["total"]), 1)
            self.doing = "finishing" if (told["doing"], self.share) == ("analysing", 1) else told["doing"]
            self.seconds_left = float(told["left"]) or None
        elif line.startswith("pitchmap: "):
            self.problem = line.removeprefix("pitchmap: ")


class Runs:
    def __init__(self) -> None:
        self.by_name: dict[str, Run] = {}
        self._here, self._elsewhere = ThreadPoolExecutor(1), ThreadPoolExecutor(4)

    def start(self, name: str, arguments: Sequence[str], is_local: bool) -> None:
        if name not in self.by_name or self.by_name[name].has_ended:
            self.by_name[name] = Run(arguments)
            (self._here if is_local else self._elsewhere).submit(self.by_name[name].carry_out)

    def stop(self, name: str) -> None:
        if (run := self.by_name.get(name)) and not run.has_ended:
            run.stop()

    def close(self) -> None:
        for name in [*self.by_name][::-1]:  # those that wait first, or they would start
            self.stop(name)


def _end_with_its_workers(process: subprocess.Popen[str]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
    process.wait()
