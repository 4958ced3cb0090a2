"""Whether anything tries a connection that nobody asked for.

Run in a network namespace with no way out, where the kernel counts each try to leave it, whichever library makes it:
unshare --map-root-user --net python benchmarks/sealed.py VIDEO FOLDER
"""

import json
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pitchmap
from services.local.stack import Stack

SEALED = "unshare", "--map-root-user", "--net"
OWN_ADDRESS = "10.87.0.200"


def tries_to_leave(process: int | str = "self") -> int:
    """In that process's namespace: packets with no route, and questions for a name server that is not there."""
    lines = [line.split() for line in Path(f"/proc/{process}/net/snmp").read_text().splitlines()]
    counts = {
        (names[0], name): value
        for names, row in zip(lines[::2], lines[1::2], strict=True)
        for name, value in zip(names, row, strict=True)
    }
    total = int(counts["Ip:", "OutNoRoutes"]) + int(counts["Udp:", "NoPorts"])
    with suppress(FileNotFoundError):
        counts = dict(line.split() for line in Path(f"/proc/{process}/net/snmp6").read_text().splitlines())
        total += int(counts["Ip6OutNoRoutes"]) + int(counts["Udp6NoPorts"])
    return total


def a_try_is_counted() -> bool:
    """With a server of our own, whose address is taken away."""
    subprocess.run(["ip", "address", "add", OWN_ADDRESS, "dev", "lo"], check=True)
    with socket.create_server((OWN_ADDRESS, 0)) as server:
        subprocess.run(["ip", "address", "delete", f"{OWN_ADDRESS}/32", "dev", "lo"], check=True)
        before = tries_to_leave()
        with suppress(OSError):
            socket.create_connection(server.getsockname(), 1)
    return tries_to_leave() > before


if __name__ == "__main__":
    video, folder = map(Path, sys.argv[1:])
    if Path("/proc/self/net/route").read_text().splitlines()[1:]:
        sys.exit("this namespace has a way out")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    pitchmap.run(video, folder / "embedded")
    with (
        Stack(folder / "stack", s3=True, store="s3://pitchmap/own") as stack,
        pitchmap.Client(stack.address()) as client,
    ):
        client.run(video, folder / "deployed")
    print(json.dumps({"tries": tries_to_leave(), "a try is counted": a_try_is_counted()}))
