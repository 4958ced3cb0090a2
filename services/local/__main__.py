"""`make up-local`."""

import argparse
import os
import signal
import sys
import time
from pathlib import Path

from filelock import FileLock, Timeout

from pitchmap.core.errors import PitchmapError
from services.local.stack import Stack

SCALABLE = "detector", "camera", "features", "tracker", "postprocess"


def main() -> None:
    parser = argparse.ArgumentParser("python -m services.local", description="The deployment as plain processes.")
    parser.add_argument("--folder", type=Path, default=Path(".deployment"), help="for jobs, logs and Redis's files")
    parser.add_argument("--scale", nargs="*", default=[], metavar="SERVICE=N")
    options = parser.parse_args()
    replicas = dict(text.partition("=")[::2] for text in options.scale)
    if not all(name in SCALABLE and count.isdecimal() for name, count in replicas.items()):
        parser.error(f"--scale takes SERVICE=N, for {', '.join(SCALABLE)}")
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    counts, port = {name: int(count) for name, count in replicas.items()}, os.environ.get("PITCHMAP_PORT", 50051)
    try:
        with FileLock(options.folder / "lock", blocking=False), Stack(options.folder, counts, port=port) as stack:
            print(f"API         {stack.address()}\nPrometheus  http://{stack.address('prometheus')}")
            print(f"Logs        {stack.folder / 'logs'}\nCtrl-C stops it.", flush=True)
            while True:
                time.sleep(1)
                for name in stack.dead():
                    print(f"{name} died; starting it again", file=sys.stderr)
                    stack.kill(name)
                    stack.start(name)
    except Timeout:
        sys.exit(f"another deployment is using {options.folder}")
    except PitchmapError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass


main()
