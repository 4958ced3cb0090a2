"""The images, built and run with buildah, which needs no engine. Redis is this machine's."""

import os
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path

import psutil
from helpers import encode
from targets import report

import pitchmap
from pitchmap.synthetic.match import SyntheticMatch
from services.local.programs import HOST, ROOT, Program
from services.local.stack import Stack
from services.setup import PASSWORD_FILE

USER, OWN_FOLDER = 10001, "/var/lib/pitchmap"


def buildah(*arguments: object) -> str:
    return subprocess.check_output(["buildah", *map(str, arguments)], text=True).strip()


@contextmanager
def container(target: str) -> Iterator[str]:
    image, base = f"localhost/pitchmap-{target}-{uuid.uuid4().hex[:8]}", os.environ.get("PITCHMAP_BASE_IMAGE")
    options = ["--isolation=chroot", "--layers", f"--target={target}", *([f"--build-arg=BASE={base}"] if base else [])]
    buildah("build", *options, "--file", ROOT / "services" / "Dockerfile", "--tag", image, ROOT)
    with ExitStack() as made:
        made.callback(buildah, "rmi", image)
        name = buildah("from", image)
        made.callback(buildah, "rm", name)
        yield name


def inside(name: str, command: list[object], variables: dict[str, object], *volumes: str) -> Program:
    """As the image's own user."""
    options = [*(f"--env={key}={value}" for key, value in variables.items()), *(f"--volume={one}" for one in volumes)]
    return Program(["buildah", "run", "--isolation=chroot", *options, name, "--", *command])


def move_into_images(stack: Stack, services: str, triton: str) -> None:
    password = stack.folder / "secrets" / PASSWORD_FILE
    for path in (stack.folder / "data", password):
        os.chown(path, USER, USER)
    volumes = f"{stack.folder / 'data'}:{OWN_FOLDER}/data", f"{password}:{OWN_FOLDER}/secrets/password:ro"
    paths = {"PITCHMAP_DATA": f"{OWN_FOLDER}/data", "PITCHMAP_REDIS_PASSWORD_FILE": f"{OWN_FOLDER}/secrets/password"}
    for name, kind in stack.services.items():
        settings = {key: value for key, value in stack.programs[name].environment.items() if "PITCHMAP" in key}
        stack.programs[name] = inside(services, ["python", "-m", f"services.{kind}"], settings | paths, *volumes)
    start = "python", "-m", "services.triton_cpu", "/opt/triton", f"{OWN_FOLDER}/engines/cpu"
    ports = (
        f"--grpc-address={HOST}",
        f"--grpc-port={stack.ports['triton']}",
        "--allow-http=false",
        "--allow-metrics=false",
    )
    stack.programs["triton"] = inside(triton, [*start, *ports], {})
    del stack.programs["prometheus"]


def users_inside(pid: int) -> list[int]:
    """Of the processes that a `buildah run` has started, without buildah's own helpers."""
    started = psutil.Process(pid).children(recursive=True)
    return [one.uids().effective for one in started if not one.cmdline()[0].startswith("buildah")]


def image_figures(folder: Path) -> dict[str, float]:
    clip = encode(folder / "clip.mp4", [take.image for take in islice(SyntheticMatch().takes(), 25)])
    expected, stack = pitchmap.run(clip, folder / "embedded"), Stack(folder / "stack")
    with container("services") as services, container("triton-cpu") as triton:
        move_into_images(stack, services, triton)
        with stack, pitchmap.Client(stack.address()) as client:
            result = client.run(clip, folder / "deployed")
            users = [user for name in (*stack.services, "triton") for user in users_inside(stack.processes[name].pid)]
    return {
        "the image gives the result of one process": result.table().equals(expected.table()),
        "processes in the images": len(users),
        "processes that are not user 10001": sum(user != USER for user in users),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(report("The image", image_figures(Path(name))))
