"""The services on three hosts that share no folder and no memory, with Redis and the S3 store on a fourth.

Each host is a set of Linux namespaces, and all of them lie within one that has no way out.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from deployment import slow_down
from helpers import encode
from sealed import SEALED
from targets import report

import pitchmap
from pitchmap.synthetic.match import SyntheticMatch
from services.local.programs import Program, launch
from services.local.stack import Stack
from services.shared.streams import STREAM_OF

HOSTS, HUB, TOKEN = ("1", "2", "3"), "10.87.0.100", "a token for this benchmark"
JOBS, FRAMES, CUT_OFF_S, DELAY_S = 8, 80, 60, 1.0


def ip(*arguments: object, within: Sequence[object] = ()) -> None:
    subprocess.run([*map(str, (*within, "ip", *arguments))], check=True)


class Hosts(Stack):
    """Host N has replica N of every service, and a Triton of its own."""

    def __init__(self, folder: Path) -> None:
        replicas = dict.fromkeys(STREAM_OF, len(HOSTS))
        super().__init__(folder, replicas, s3=True, store="s3://pitchmap", token=TOKEN)
        del self.programs["prometheus"]
        for arguments in (
            "link set lo up",
            "link add hub type bridge",
            f"address add {HUB}/24 dev hub",
            "link set hub up",
        ):
            ip(*arguments.split())
        self._holders = {number: self._new_host(number) for number in HOSTS}

    def host(self, name: str) -> str:
        return f"10.87.0.{name[-1]}" if name[-1] in HOSTS else HUB

    def within(self, name: str) -> Sequence[object]:
        holder = self._holders.get(name[-1])
        return ("nsenter", "--target", holder.pid, "--net", "--mount", "--ipc") if holder else ()

    def triton_of(self, service: str) -> str:
        return f"triton-{service[-1]}"

    def on(self, number: str) -> list[str]:
        return [name for name in self.programs if name[-1] == number]

    def start_host(self, number: str) -> None:
        for name in self.on(number):
            self.start(name)
        self.wait_until_ready()

    def _new_host(self, number: str) -> subprocess.Popen[bytes]:
        holder = launch(Program(["unshare", "--net", "--mount", "--ipc", "sleep", "infinity"]), self.log("hosts"))
        while Path(f"/proc/{holder.pid}/comm").read_text() != "sleep\n":
            time.sleep(0.05)
        within = "nsenter", "--target", str(holder.pid), "--net", "--mount"
        for own in ("/dev/shm", self.folder / "tmp", self.folder / "data"):
            subprocess.run([*within, "mount", "-t", "tmpfs", "own", own], check=True)
        ip("link", "add", f"cable{number}", "type", "veth", "peer", "name", "eth0", "netns", holder.pid)
        ip("link", "set", f"cable{number}", "master", "hub", "up")
        for arguments in (f"address add 10.87.0.{number}/24 dev eth0", "link set eth0 up", "link set lo up"):
            ip(*arguments.split(), within=within)
        return holder


def is_the_same(ours: pitchmap.Result, theirs: pitchmap.Result) -> bool:
    return ours.table().equals(theirs.table()) and np.array_equal(ours.cameras.time, theirs.cameras.time)


def speed_up(stack: Hosts, client: pitchmap.Client, clip: Path) -> dict[str, float]:
    """It starts the first two hosts."""
    seconds = []
    for number in HOSTS[:2]:
        switch = slow_down(stack, f"triton-{number}", "detector", DELAY_S)
        stack.start_host(number)
        client.run(clip, stack.folder / f"warm-{number}", pitchmap.Settings(end=6))
        switch.touch()
        seconds.append(client.run(clip, stack.folder / f"slow-{number}").match.quality.seconds)
        switch.unlink()
    return {"seconds on one host": seconds[0], "speed with a second host": seconds[0] / seconds[1]}


def with_faults(stack: Hosts, client: pitchmap.Client, clip: Path, expected: pitchmap.Result) -> dict[str, float]:
    def job(number: int) -> tuple[bool, bool]:
        job_id = client.submit(clip)
        streamed = [frame.frame for frame in client.states(job_id)]
        return is_the_same(client.fetch(job_id, stack.folder / f"job-{number}"), expected), streamed == [*range(FRAMES)]

    def cut_off() -> None:
        ip("link", "set", "cable2", "down")
        time.sleep(1)
        stack.kill("store")  # it restarts meanwhile, which also keeps the jobs unfinished
        time.sleep(CUT_OFF_S / 2)
        stack.start("store")
        time.sleep(CUT_OFF_S / 2)
        ip("link", "set", "cable2", "up")

    def after(share: float, fault: Callable[[], object]) -> bool:
        """Whether jobs were still running."""
        while sum(one.frames_done for one in client.jobs() if one.id not in earlier) < share * JOBS * FRAMES:
            if any(one.done() for one in running):
                break
            time.sleep(0.2)
        fault()
        return not all(one.done() for one in running)

    earlier = {one.id for one in client.jobs()}
    with ThreadPoolExecutor(JOBS) as pool:
        running = [pool.submit(job, number) for number in range(JOBS)]
        met = after(0.1, lambda: [*map(stack.kill, stack.on("1"))]) + after(0.25, cut_off)
        logged = stack.log("detector-2").stat().st_size
        same, in_order = np.sum([one.result() for one in running], axis=0)
    worked_again = b" done in " in stack.log("detector-2").read_bytes()[logged:]
    return {
        "jobs with the result of one process": same,
        "jobs that streamed each frame once": in_order,
        "faults met while jobs ran": met,
        "the host that was cut off worked again": worked_again,
    }


def measure(folder: Path) -> dict[str, float]:
    images = [take.image for take in islice(SyntheticMatch().takes(), FRAMES // 4)]
    clip = encode(folder / "clip.mp4", [*islice(cycle(images + images[::-1]), FRAMES)], rate=5, options={"g": "10"})
    expected, stack = pitchmap.run(clip, folder / "embedded"), Hosts(folder / "stack")
    every_ingest = "ipv4:" + ",".join(stack.address(f"ingest-{number}") for number in HOSTS)
    try:
        for name in ("redis", "store"):
            stack.start(name)
        with pitchmap.Client(every_ingest, token=TOKEN) as client:
            figures = speed_up(stack, client, clip)
            stack.start_host(HOSTS[2])
            return figures | with_faults(stack, client, clip, expected)
    finally:
        for name in [*stack.processes]:
            stack.kill(name)


def hosts_figures(folder: Path) -> dict[str, float]:
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    return json.loads(subprocess.check_output([*SEALED, sys.executable, __file__, folder], env=environment))


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps({name: float(value) for name, value in measure(Path(sys.argv[1]).absolute()).items()}))
    else:
        with tempfile.TemporaryDirectory() as name:
            sys.exit(report("Three hosts", hosts_figures(Path(name))))
