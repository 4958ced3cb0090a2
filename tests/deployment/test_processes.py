"""Whole stacks of their own."""

import json
import os
import shutil
import subprocess
import sys

import psutil
import pytest
import sealed
from helpers import assert_same_result, wait_for

import pitchmap
from services.local.programs import ROOT
from services.triton_cpu.server import free_memory

ENVIRONMENT = os.environ | {"PYTHONPATH": f"{ROOT / 'src'}:{ROOT}"}


def test_with_jobs_in_s3_nothing_is_on_a_shared_disk_and_nothing_tries_to_leave_the_machine(short_clip, tmp_path):
    if not shutil.which("ip") or subprocess.run([*sealed.SEALED, "true"], capture_output=True).returncode:
        pytest.skip("it needs iproute2, and the right to make a network namespace")
    command = [*sealed.SEALED, sys.executable, sealed.__file__, short_clip, tmp_path]
    assert json.loads(subprocess.check_output(command, env=ENVIRONMENT)) == {"tries": 0, "a try is counted": True}
    assert_same_result(pitchmap.load(tmp_path / "deployed"), pitchmap.load(tmp_path / "embedded"))
    assert not [*(tmp_path / "stack" / "data").iterdir()]


def test_a_killed_local_deployment_takes_its_processes_with_it(tmp_path):
    code = (
        "from pathlib import Path; from services.local.stack import Stack\n"
        f"stack = Stack(Path({str(tmp_path)!r}), port='')\n"
        "for name in ('redis', 'triton', 'tracker-1'): stack.start(name)\n"
        "input()"
    )
    with psutil.Popen([sys.executable, "-c", code], env=ENVIRONMENT, stdin=subprocess.PIPE) as parent:
        log = tmp_path / "logs" / "triton.log"
        wait_for(lambda: log.exists() and "Started GRPC" in log.read_text())
        children = parent.children(recursive=True)
        parent.kill()
    assert len(children) > 8
    wait_for(lambda: all(map(has_ended, children)))
    free_memory(tmp_path / "triton")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
