import json
from urllib.request import Request, urlopen

from browser import viewer
from helpers import wait_for

import pitchmap
from pitchmap.viewer.library import Deployment


def test_the_viewer_sends_an_added_match_to_the_deployment(stack, client, short_clip, tmp_path):
    def ask(path, content=None, method=None):
        return json.load(urlopen(Request(address + path, content, {"Content-Type": "application/json"}, method=method)))

    before, video = len(client.jobs()), short_clip.read_bytes()
    with viewer(tmp_path, deployment=Deployment(stack.address())) as address:
        order = {"name": "a", "videos": [{"name": "a.mp4", "size": len(video)}], "on_deployment": True}
        ask("add", json.dumps(order).encode())
        ask("added/a/0/0", video, "PUT")
        ask("added/a/start", b"{}")
        wait_for(lambda: ask("list")["matches"][0]["state"] in ("ready", "failed"))
    assert len(pitchmap.load(tmp_path / "a").cameras) == 8 and len(client.jobs()) == before + 1
