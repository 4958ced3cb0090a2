"""The store, as a folder and as a real S3 server."""

import os
import subprocess
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from helpers import encode

from pitchmap.core.errors import PitchmapError, Unavailable
from pitchmap.core.settings import Settings
from pitchmap.evidence.store import EvidenceStore
from pitchmap.pipeline.live_state import LiveState
from pitchmap.remote.messages import state_message
from pitchmap.state.guidance import Guidance
from pitchmap.storage.addresses import S3Address
from pitchmap.storage.paths import mount
from pitchmap.storage.ranges import Joined, Part, StoredFile
from pitchmap.storage.records import from_bytes, to_bytes
from pitchmap.storage.store import Bucket, Folder, S3Access
from pitchmap.video.cadence import Cadence
from pitchmap.video.source import open_source
from pitchmap.video.spans import key_frame_index, plan_spans


@pytest.mark.parametrize("kind", ["folder", "s3"])
def test_both_stores_behave_alike(videos, tmp_path, kind):
    store = Folder(tmp_path) if kind == "folder" else Bucket(S3Address("videos", "some/where"), videos.access)
    for key in ("jobs/a/2", "jobs/a/deep/1", "jobs/ab/1"):
        store.write(key, key.encode())
    assert (store.read("jobs/a/2"), store.read("jobs/a/deep/1", (7, 11))) == (b"jobs/a/2", b"deep")
    assert {name: one.size for name, one in store.contents("jobs/a").items()} == {"2": 8, "deep/1": 13}
    assert sorted(store.folders("jobs")) == ["jobs/a", "jobs/ab"]
    before = store.describe("jobs/ab/1")
    store.write("jobs/ab/1", b"another")
    with pytest.raises(PitchmapError, match="was changed"):
        store.read("jobs/ab/1", (0, 2), before.version)
    store.delete(["jobs/a/2", "jobs/a/never"])
    with pytest.raises(FileNotFoundError):
        store.read("jobs/a/2")
    for _ in range(2):
        store.clear("jobs/a")
    assert ([*store.contents("jobs")], store.describe("jobs/a/deep/1")) == (["ab/1"], None)


def test_wrong_keys_are_an_outage_that_does_not_show_them(videos):
    wrong = Bucket(videos.address, replace(videos.access, secret_key="not the secret"))
    with pytest.raises(Unavailable, match="the store refuses access") as caught:
        wrong.write("a", b"")
    assert "not the secret" not in f"{caught.value} {wrong}"


@pytest.mark.parametrize("asked_for", [False, True])
def test_a_metadata_address_is_asked_for_credentials_only_on_request(asked_for):
    asked = []

    class StoreAndMetadata(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_error(404)

        do_GET = do_PUT = do_HEAD

    with HTTPServer(("127.0.0.1", 0), StoreAndMetadata) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        code = (
            "from pitchmap.storage.store import *\n"
            f"Bucket(S3Address('bucket', ''), S3Access({address!r}, host_credentials={asked_for})).describe('a')"
        )
        environment = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}
        subprocess.run(
            [sys.executable, "-c", code], env=environment | {"AWS_METADATA_ENDPOINT": address}, capture_output=True
        )
        server.shutdown()
    assert set(asked) == ({"/latest/api/token"} if asked_for else {"/bucket/a"})
    assert not S3Access().host_credentials


@pytest.mark.parametrize(
    "text",
    ["http://a/b", "s3://", "s3://Bucket/a", "s3://abc/../b", "s3://abc/a//b", "s3://abc/./b", "s3://abc/a\nb", "/a/b"],
)
def test_only_a_plain_s3_address_is_one(text):
    with pytest.raises(PitchmapError, match="is not an address"):
        S3Address.of(text)


def test_a_segment_is_decoded_from_its_own_bytes_and_an_outage_is_no_damage(tmp_path):
    noise = np.random.default_rng(0).integers(0, 255, (200, 180, 320, 3), np.uint8)
    video = encode(tmp_path / "a.mp4", [*noise], rate=5, options={"g": "10", "crf": "10", "preset": "ultrafast"})
    fetched, is_down = [], False

    class Counting(Folder):
        def read(self, *arguments):
            if is_down:
                raise Unavailable("down")
            fetched.append(len(content := super().read(*arguments)))
            return content

    def stored():
        whole = Joined(Counting(tmp_path), [Part(0, video.stat().st_size, video.name)])
        return mount("/job", {"input": StoredFile(whole, 0, whole.size)}) / "input"

    local, cadence = open_source(video), Cadence(5, 5)
    assert replace(open_source(stored()), path=video) == local
    spans = plan_spans(local, key_frame_index(local), cadence)
    fetched.clear()
    ours, theirs = (
        [look.frame.image(local.size) for look in spans[12].looks(source, cadence)]
        for source in (replace(local, path=stored()), local)
    )
    np.testing.assert_array_equal(ours, theirs)
    # Beside its own: the groups of pictures around it, and the container's start and index.
    assert len(spans) == 20 and sum(fetched) < 4 * video.stat().st_size / len(spans)
    frames = (source := replace(local, path=stored())).frames()
    next(frames)
    is_down = True
    with pytest.raises(Unavailable):
        list(frames)
    assert not source.warnings


def test_tracking_goes_on_from_a_checkpoint_as_if_it_had_never_stopped(sample, sample_folder):
    kept, stored = (LiveState(open_source(sample), Settings(), Guidance()) for _ in range(2))
    frames = [], []
    for index, observation in enumerate(EvidenceStore(sample_folder / "evidence")):
        stored = from_bytes(to_bytes(stored)) if index % 5 == 0 else stored
        for state, own in zip((kept, stored), frames, strict=True):
            state.push(observation)
            own += map(state_message, state.release())
    assert frames[0] == frames[1] and frames[0][-1].athletes


@pytest.mark.parametrize("name", ["subprocess:Popen", "pitchmap.core.files:Path", "pitchmap.core.files:write_whole"])
def test_a_checkpoint_can_name_only_pitchmaps_own_classes(name):
    header = f'["object",0,"{name}",{{}}]'.encode()
    with pytest.raises(ValueError, match="cannot hold"):
        from_bytes(len(header).to_bytes(8) + header)
    with pytest.raises(ValueError, match="cannot hold"):
        to_bytes(np.array([print]))
