"""Long input, many cores, and the GPU's path on a CPU."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from clips import broadcast
from everyday import images_of, position_gap
from helpers import cli, encode, moving_noise

import pitchmap
from pitchmap.inference.batching import Batching
from pitchmap.inference.networks import Networks
from pitchmap.pipeline.solver import Solver


def test_processes_and_a_resumed_run_give_what_threads_give(sample, tmp_path, monkeypatch):
    images = list(images_of(sample / "video.mp4", 56))
    videos = [encode(tmp_path / f"{n}.mp4", images[n::2], rate=5, options={"g": "6"}) for n in (0, 1)]
    settings = pitchmap.Settings(start=0.4)
    on_threads = pitchmap.run(videos, tmp_path / "threads", settings)
    monkeypatch.setattr("pitchmap.evidence.sharing.CORES_PER_PROCESS", 1)
    monkeypatch.setattr("pitchmap.evidence.sharing.LEAST_FRAMES_TO_SHARE", 1)
    monkeypatch.setattr("cv2.getNumberOfCPUs", lambda: 2)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Solver, "result", lambda _: 1 / 0)
        pitchmap.run(videos, tmp_path / "processes", settings)
    segments = sorted((tmp_path / "processes" / "unfinished" / "evidence").iterdir())
    assert len(segments) == 6
    for segment in segments[4:]:
        segment.unlink()
    assert pitchmap.run(videos, tmp_path / "processes", settings).table().equals(on_threads.table())


def test_following_the_evidence_gives_what_reading_it_afterwards_gives(sequence_folder, tmp_path):
    redone = pitchmap.redo(shutil.copytree(sequence_folder, tmp_path / "copy"))
    assert redone.table().equals(pitchmap.load(sequence_folder).table())


def test_batches_return_each_caller_its_own_rows():
    sizes = []

    def network(images):
        sizes.append(len(images))
        time.sleep(0.01)
        return [images[:, 0, 0, 0] * 2.0]

    network.input_size = (1, 1)
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(Batching(network), (np.full((1 + n % 3, 1, 1, 3), n, np.uint8) for n in range(40)))
        assert [answer[0].tolist() for answer in answers] == [[2 * n] * (1 + n % 3) for n in range(40)]
    assert len(sizes) < 40 and all(size.bit_count() == 1 for size in sizes)


def test_batched_fp16_networks_give_the_same_positions(sample, sample_result, tmp_path):
    stages = pitchmap.Stages(networks=Networks.in_onnx_runtime(half=True).batching())
    gap, found = position_gap(sample_result, pitchmap.run(sample, tmp_path, pitchmap.Settings(end=0.5), stages=stages))
    assert gap < 0.2 and found > 0.9


def test_cuda_without_a_gpu_says_so(sample, tmp_path, capsys):
    status, _, errors = cli(capsys, "run", sample, "--out", tmp_path, "--device", "cuda")
    assert (status, "gpu extra" in errors) == (1, True)


def test_a_slow_reader_of_a_stream_loses_frames_and_is_told(tmp_path, caplog):
    with (
        broadcast(encode(tmp_path / "a.mp4", moving_noise(200)), speed=8) as live,
        pitchmap.Stream(live.address, reconnect_s=0) as stream,
    ):
        stream._reader.join()
        times = [look.frame.time for look in stream.looks()]
    assert (len(times) + stream.dropped, times[-1]) == (100, pytest.approx(7.92))
    assert times[-1] - times[0] <= 0.6 and np.diff(times).max() < 0.17
    assert "frames dropped" in caplog.text
