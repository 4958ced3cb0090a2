"""Fetches the programs that the tests and `make up-local` run into .tools. It needs Python and the network alone."""

import asyncio
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).parents[1] / ".tools"
FROM_CONDA_FORGE = {
    "linter": ["actionlint"],
    "programs": ["redis-server", "prometheus", "grpcurl", "docker-compose", "seaweedfs", "kubernetes-helm"],
    "cluster": ["kubernetes-server", "kubernetes-client", "etcd"],
    "streaming": ["mediamtx", "openssl"],
    "gecko": ["geckodriver"],
    # These two need NumPy 1, whose last Python this is.
    "triton": ["python=3.12", "pip"],
    "spadl": ["python=3.12"],
}
HAS_TRITON = sys.platform == "linux" and platform.machine() == "x86_64"
BROWSERS = "chromium", "chromium-browser", "google-chrome"
FIREFOXES = "firefox-esr", "firefox"


def conda_forge(name: str) -> None:
    import rattler

    async def install() -> None:
        this_machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], FROM_CONDA_FORGE[name], virtual_packages=this_machine)
        await rattler.install(records, TOOLS / name, show_progress=False)

    asyncio.run(install())


def deployment() -> None:
    if not HAS_TRITON:
        print("Triton runs on x86-64 Linux only, so the deployment's programs are left out", file=sys.stderr)
        return
    conda_forge("programs")
    conda_forge("streaming")
    triton()


def triton() -> None:
    conda_forge("triton")
    install = TOOLS / "triton" / "bin" / "python", "-m", "pip", "install", "--quiet", "--no-cache-dir", "--no-deps"
    subprocess.run([*install, "nvidia-pytriton==0.7.0", "numpy<2", "openvino"], check=True)


def browser() -> None:
    """Those that are installed, or Debian's. Without root, Playwright and Selenium download their own."""
    wanted = {
        BROWSERS: ["chromium"],
        ("chromedriver",): ["chromium-driver"],
        FIREFOXES: ["firefox-esr", "ffmpeg"],  # whose libraries it plays H.264 with
    }
    missing = [name for programs, names in wanted.items() if not any(map(shutil.which, programs)) for name in names]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "--quiet"], check=True)
        subprocess.run(["apt-get", "install", "--quiet", "--yes", "--no-install-recommends", *missing], check=True)
    elif "chromium" in missing:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    {"deployment": deployment, "triton": triton, "browser": browser}.get(
        sys.argv[1], lambda: conda_forge(sys.argv[1])
    )()
