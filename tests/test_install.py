"""The package as users get it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import encode

import pitchmap
from pitchmap.geometry.pitch import STANDARD_PITCH

ROOT = Path(__file__).parents[1]


def uv(*arguments):
    return subprocess.check_output([sys.executable, "-m", "uv", "--quiet", *arguments], text=True)


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_runs_outside_the_checkout(origin, takes, tmp_path):
    if origin == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    package = next(tmp_path.glob("*.whl")) if origin == "wheel" else f"git+{ROOT.as_uri()}"
    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    uv("pip", "install", "--python", tmp_path / "venv", package)
    encode(tmp_path / "a.mp4", [take.image for take in takes[:20]])
    subprocess.run(
        [scripts / "pitchmap", "run", "a.mp4", "--out", "out"], cwd=tmp_path, check=True, capture_output=True
    )
    assert len(pitchmap.load(tmp_path / "out").match.identities) > 10
    assert "torch" not in uv("pip", "freeze", "--python", tmp_path / "venv")


@pytest.mark.parametrize("platform", ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"])
def test_dependencies_resolve_to_wheels_with_one_opencv(platform, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "14.0")
    resolved = uv(
        "pip",
        "compile",
        ROOT / "pyproject.toml",
        "--only-binary=:all:",
        "--python-platform",
        platform,
    )
    assert len(re.findall(r"^opencv", resolved, re.MULTILINE)) == 1


def test_the_readmes_python_runs(takes, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    encode(tmp_path / "match.mp4", [take.image for take in takes[:10]])
    exec(re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1])
    assert (tmp_path / "minimap.mp4").stat().st_size > 10_000


def test_the_docs_name_every_keypoint():
    documented = set()
    for name in re.findall(r"^\| `(\w+)` ", (ROOT / "docs" / "camera.md").read_text(encoding="utf-8"), re.MULTILINE):
        documented |= {
            name.replace("END", end).replace("SIDE", side) for end in ("left", "right") for side in ("far", "near")
        }
    assert documented >= set(STANDARD_PITCH.keypoints)
