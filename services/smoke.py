"""`make smoke`: a clip through the composed stack, on a host with a Docker engine."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import docker

import pitchmap
from pitchmap.synthetic.match import SyntheticMatch

PROJECT = "pitchmap-smoke"  # its own containers, volumes and ports, beside a real deployment's
PORTS = {"PITCHMAP_PUBLISH": "127.0.0.1", "PITCHMAP_PORT": "50151", "PITCHMAP_DASHBOARD_PORT": "3101"}
LEAST_ATHLETES = 10


def main() -> None:
    try:
        engine = docker.from_env()
        has_gpu = "nvidia" in engine.info()["Runtimes"]
    except docker.errors.DockerException as error:
        sys.exit(f"no Docker engine answers: {error}")
    files = ["docker-compose.yml"] + ([] if has_gpu else ["docker-compose.cpu.yml"])
    compose, environment = (
        ["docker", "compose", "-p", PROJECT, *(f"--file={file}" for file in files)],
        os.environ | PORTS,
    )
    try:
        subprocess.run([*compose, "up", "--build", "--wait", "--scale", "features=2"], env=environment, check=True)
        for container in engine.containers.list(filters={"label": f"com.docker.compose.project={PROJECT}"}):
            if container.health != "healthy" or container.attrs["Config"]["User"].split(":")[0] in ("", "0", "root"):
                sys.exit(f"{container.name} is not healthy, or runs as root")
        with tempfile.TemporaryDirectory() as folder, pitchmap.Client(f"127.0.0.1:{PORTS['PITCHMAP_PORT']}") as client:
            SyntheticMatch().write(Path(folder, "clip"), seconds=4)
            result = client.run(Path(folder, "clip"), Path(folder, "result"), progress=True)
        if len(result.match.identities) < LEAST_ATHLETES or not result.cameras.known.all():
            sys.exit(f"the result is wrong: {len(result.match.identities)} identities, {result.match.quality}")
        print(f"A clip went through the stack on the {'GPU' if has_gpu else 'CPU'}.")
    finally:
        subprocess.run([*compose, "down", "--volumes"], env=environment)


if __name__ == "__main__":
    main()
