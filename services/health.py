"""Exits with 0 if the service in this container is ready. It asks the metrics port, which needs no TLS."""

import os
import sys
from urllib.request import ProxyHandler, build_opener


def is_ready(metrics_port: int) -> bool:
    try:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{metrics_port}/metrics", timeout=3) as answer:
            return b"\npitchmap_ready 1" in answer.read()
    except OSError:
        return False


if __name__ == "__main__":
    sys.exit(not is_ready(int(os.environ.get("PITCHMAP_METRICS_PORT", 9100))))
