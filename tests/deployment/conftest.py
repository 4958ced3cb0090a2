import itertools

import pytest
from helpers import encode
from redis import Redis

import pitchmap
from pitchmap.inference.networks import Networks
from services.local.stack import Stack
from services.setup import PASSWORD_FILE


@pytest.fixture(scope="package")
def stack(tmp_path_factory):
    settings = {"reclaim_s": 2, "stall_s": 8, "attempts": 2, "segments_in_flight": 4}
    with Stack(tmp_path_factory.mktemp("stack"), {"features": 3, "tracker": 2}, **settings) as stack:
        yield stack


@pytest.fixture(scope="package")
def client(stack):
    with pitchmap.Client(stack.address(), patience_s=60) as client:
        yield client


@pytest.fixture(scope="package")
def redis(stack):
    password = (stack.folder / "secrets" / PASSWORD_FILE).read_text()
    return Redis("127.0.0.1", stack.ports["redis"], password=password, protocol=2)


@pytest.fixture(scope="package")
def clip(takes, tmp_path_factory):
    """Sixteen seconds in eight segments, at five frames a second to be cheap."""
    images = itertools.islice(itertools.cycle([take.image for take in takes + takes[::-1]]), 80)
    return encode(tmp_path_factory.mktemp("clip") / "clip.mp4", [*images], rate=5, options={"g": "10"})


@pytest.fixture(scope="package")
def short_clip(takes, tmp_path_factory):
    return encode(tmp_path_factory.mktemp("clip") / "short.mp4", [take.image for take in takes[:8]])


@pytest.fixture(scope="package")
def embedded(clip, tmp_path_factory):
    return pitchmap.run(
        clip, tmp_path_factory.mktemp("embedded"), stages=pitchmap.Stages(networks=Networks.in_onnx_runtime())
    )
