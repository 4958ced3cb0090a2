"""Every test that takes `page` runs in Chromium and in Firefox."""

import shutil
from contextlib import ExitStack
from functools import cache

import pytest
from browser import Page, driven, viewer


@pytest.fixture(scope="package")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="package")
def driver_of(downloads):
    with ExitStack() as running:
        yield cache(lambda name: running.enter_context(driven(name, downloads)))


@pytest.fixture(params=["chromium", "firefox"])
def page(request, driver_of):
    page = Page(driver_of(request.param))
    page.resize(1366, 768)
    yield page
    errors = []
    for tab in page.driver.window_handles[::-1]:
        page.driver.switch_to.window(tab)
        errors += page.script("return window.errors ?? []")
        page.driver.close() if len(page.driver.window_handles) > 1 else page.driver.get("about:blank")
    assert not errors


@pytest.fixture
def folder(halves_folder, tmp_path):
    """Two files of four seconds, with a roster."""
    return shutil.copytree(halves_folder, tmp_path / "result")


@pytest.fixture
def plain(sample_folder, tmp_path):
    """One file of four seconds."""
    return shutil.copytree(sample_folder, tmp_path / "plain")


@pytest.fixture
def show(page):
    """Opens a folder in the viewer, and returns its address."""
    with ExitStack() as servers:

        def show(folder, fragment=""):
            address = servers.enter_context(viewer(folder))
            page.open(address + fragment)
            page.settle()
            return address

        show.stop = servers.close
        yield show
