import itertools
from contextlib import suppress

import pytest
from helpers import encode, wait_for
from redis import Redis

import pitchmap
from pitchmap.core.errors import Unavailable
from pitchmap.storage.addresses import S3Address
from pitchmap.storage.store import Bucket
from services.local.stack import Stack
from services.setup import PASSWORD_FILE


@pytest.fixture(scope="package")
def stack(tmp_path_factory):
    settings = {"reclaim_s": 2, "attempts": 2, "segments_in_flight": 4}
    replicas, folder = {"ingest": 2, "features": 3, "tracker": 2}, tmp_path_factory.mktemp("stack")
    with Stack(folder, replicas, s3=True, allowed_buckets="s3://videos/season", **settings) as stack:
        yield stack  # its jobs are in a folder, and its S3 store holds videos


@pytest.fixture(scope="package")
def videos(stack):
    bucket = Bucket(S3Address("videos", ""), stack.s3)

    def is_up():
        with suppress(Unavailable):
            return bucket.write("first", b"") is None

    wait_for(is_up)
    return bucket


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
    return pitchmap.run(clip, tmp_path_factory.mktemp("embedded"))
