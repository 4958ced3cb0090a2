"""Exits with 0 if the service in this container is ready, or if the address that it is given answers.

A service is asked on its metrics port, which needs no TLS.
"""

import os
import sys
from urllib.request import ProxyHandler, build_opener


def answer(address: str) -> bytes | None:
    """Never through a proxy."""
    try:
        with build_opener(ProxyHandler({})).open(address, timeout=3) as opened:
            return opened.read()
    except OSError:
        return None


def is_ready(metrics_port: int, host: str = "127.0.0.1") -> bool:
    return b"\npitchmap_ready 1" in (answer(f"http://{host}:{metrics_port}/metrics") or b"")


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit(answer(sys.argv[1]) is None)
    sys.exit(not is_ready(int(os.environ.get("PITCHMAP_METRICS_PORT", 9100))))
