"""The viewer in Chromium and Firefox, for tests and benchmarks."""

import os
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright
from selenium import webdriver
from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from pitchmap.viewer.server import Viewer
from scripts.fetch_tools import BROWSERS, FIREFOXES, TOOLS

PATIENCE_S = float(os.environ.get("PITCHMAP_BROWSER_PATIENCE", 120))  # it only ends a test that would hang
QUIET_CHROMIUM = "--disable-background-networking", "--disable-component-update", "--disable-gpu", "--mute-audio"
WATCH_FOR_ERRORS = 'window.errors ??= []; addEventListener("error", ({ message }) => errors.push(message));'


def _installed(programs: tuple[str, ...]) -> str | None:
    return next(filter(None, map(shutil.which, programs)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """Through Playwright, for printing: one that is installed, or else the one that it has downloaded."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=_installed(BROWSERS), args=["--disable-background-networking"])


def driven(name: str, downloads: Path) -> WebDriver:
    """Chromium or Firefox. Selenium downloads whatever is not installed."""
    os.environ["SE_AVOID_STATS"] = "true"
    if name == "chromium":
        chrome = webdriver.ChromeOptions()
        chrome.binary_location = _installed(BROWSERS) or ""
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        for argument in ("--headless", *QUIET_CHROMIUM, *["--no-sandbox"] * is_root):
            chrome.add_argument(argument)
        chrome.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
        return webdriver.Chrome(chrome, webdriver.ChromeService(shutil.which("chromedriver")))
    firefox = webdriver.FirefoxOptions()
    firefox.binary_location = _installed(FIREFOXES) or ""
    firefox.add_argument("-headless")
    for preference, value in {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}.items():
        firefox.set_preference(preference, value)
    gecko = shutil.which("geckodriver", path=TOOLS / "gecko" / "bin") or shutil.which("geckodriver")
    return webdriver.Firefox(firefox, webdriver.FirefoxService(gecko))


@contextmanager
def viewer(folder: Path, **options: Any) -> Iterator[str]:
    """Yields its address."""
    server = Viewer(folder, **options)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield server.address
    finally:
        server.stop()
        thread.join()


class Page:
    """The browser's current tab. Whatever looks for something waits for it."""

    def __init__(self, driver: WebDriver) -> None:
        self.driver, self.script = driver, driver.execute_script

    def open(self, address: str) -> None:
        self.driver.get("about:blank")
        self.driver.get(address)
        self.script(WATCH_FOR_ERRORS)

    def resize(self, width: int, height: int) -> None:
        """Of the page itself, within the window."""
        across, down = self.script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + across, height + down)

    def until(self, condition: Callable[[], Any], what: object = "") -> Any:
        passing = NoSuchElementException, StaleElementReferenceException
        return WebDriverWait(self.driver, PATIENCE_S, 0.03, passing).until(lambda _: condition(), f"waited for {what}")

    def find(self, selector: str) -> WebElement:
        """Once it can be seen."""
        script = "const found = document.querySelector(arguments[0]);"
        script += "return found?.checkVisibility({ visibilityProperty: true }) && found"
        return self.until(lambda: self.script(script, selector), selector)

    def texts(self, selector: str) -> list[str]:
        script = "return [...document.querySelectorAll(arguments[0])].map((found) => found.innerText)"
        return self.script(script, selector) or []  # Firefox has no answer while it changes pages

    def shows(self, selector: str, text: str) -> None:
        self.until(lambda: any(text in own for own in self.texts(selector)), (selector, text))

    def state(self, expression: str) -> Any:
        """Of the page's model."""
        return self.script(f"const state = window.pitchmapState; return state && ({expression})")

    def settle(self) -> None:
        self.until(lambda: self.state("state.match && !state.saving && !state.loading && state.play.edition"), "rest")

    def click(self, selector: str) -> None:
        self.find(f"{selector}:not(:disabled)").click()

    def click_at(self, selector: str, x: float, y: float) -> None:
        """From its top left corner."""
        box, actions = self.find(selector).rect, ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(box["x"] + x), round(box["y"] + y)).click()
        actions.perform()

    def choose(self, selector: str, value: str) -> None:
        Select(self.find(selector)).select_by_value(value)

    def press(self, *keys: str) -> None:
        ActionChains(self.driver).send_keys(*keys).perform()

    def press_with_control(self, key: str) -> None:
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()
