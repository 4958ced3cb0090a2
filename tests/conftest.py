import os
import shutil
import sys
from itertools import islice

import measures
import pytest
from helpers import encode

import pitchmap
from pitchmap.synthetic.match import SyntheticMatch
from scripts.fetch_tools import HAS_TRITON

collect_ignore = [] if HAS_TRITON else ["deployment"]


def pytest_terminal_summary(terminalreporter):
    if not HAS_TRITON:
        terminalreporter.write_line("Left out: tests/deployment, because Triton runs on x86-64 Linux only")


@pytest.fixture(autouse=True)
def no_fonts(monkeypatch):
    """No test depends on the machine's fonts."""
    if glyphs := sys.modules.get("pitchmap.training.pictures.glyphs"):
        monkeypatch.setattr(glyphs, "FONT_FOLDERS", ())


@pytest.fixture(scope="session")
def short_video(takes, tmp_path_factory):
    return encode(tmp_path_factory.mktemp("short") / "short.mp4", [take.image for take in takes[:8]])


@pytest.fixture(scope="session")
def short_folder(short_video, tmp_path_factory):
    return pitchmap.run(short_video, tmp_path_factory.mktemp("short-result")).folder


@pytest.fixture
def short(short_folder, tmp_path):
    """A result of eight frames, to change."""
    return shutil.copytree(short_folder, tmp_path / "result")


@pytest.fixture(scope="session")
def data():
    if not measures.DATA.is_dir():
        message = f"no labelled data in {measures.DATA}: set PITCHMAP_DATA"
        (pytest.fail if "PITCHMAP_DATA" in os.environ else pytest.skip)(message)
    return measures.DATA


@pytest.fixture(scope="session")
def sequence_folder(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sequence")
    pitchmap.run(measures.SEQUENCE, folder)
    return folder


@pytest.fixture(scope="session")
def sequence(sequence_folder):
    return pitchmap.load(sequence_folder)


@pytest.fixture(scope="session")
def television_results(data, tmp_path_factory):
    """Of the test clips, by their paths."""
    clips = sorted(measures.TV_TEST.glob("*.mp4"))
    return {clip: pitchmap.run(clip, tmp_path_factory.mktemp(clip.stem)) for clip in clips}


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """A synthetic sequence of four seconds, with its labels."""
    folder = tmp_path_factory.mktemp("sample")
    SyntheticMatch().write(folder, seconds=4)
    return folder


@pytest.fixture(scope="session")
def sample_folder(sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("result")
    pitchmap.run(sample, folder)
    return folder


@pytest.fixture(scope="session")
def sample_result(sample_folder):
    return pitchmap.load(sample_folder)


@pytest.fixture(scope="session")
def halves_folder(sample, tmp_path_factory):
    """The sample, and a second half from another file, with the roster."""
    folder = tmp_path_factory.mktemp("halves")
    SyntheticMatch(second_half=True).write(folder, seconds=4)
    pitchmap.run([sample, folder / "video.mp4"], folder / "result", pitchmap.Settings(roster=sample / "roster.csv"))
    return folder / "result"


@pytest.fixture(scope="session")
def takes():
    """The first two seconds of the synthetic match, with their true cameras."""
    return list(islice(SyntheticMatch().takes(), 50))


@pytest.fixture(autouse=True)
def ordinary_scheduling():
    """Run as root, a native library can make this process real-time, which the servers that it starts inherit."""
    yield
    if hasattr(os, "sched_setscheduler"):
        os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
