"""Renews demo.png, from the page as it is and the default starter: python docs/images/renew_demo.py"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from modeling_elastic.cli.conversation import Models
from modeling_elastic.cli.page.layout import build_page, serve

QUESTION = "By what percentage did revenue grow in 2024?"

if __name__ == "__main__":
    models = Models(None)
    address = serve(build_page(models.answerer, models.takes_history("default")), "127.0.0.1", port=None)
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1280, "height": 820})
        tab.set_default_timeout(120_000)
        tab.goto(address)
        tab.get_by_label("Example: income").check()
        tab.locator("#overview .found").wait_for()
        tab.get_by_role("textbox", name="Question").fill(QUESTION)
        tab.get_by_role("button", name="Ask", exact=True).click()
        print(tab.locator(".turn .headline").inner_text())
        tab.evaluate("scrollTo(0, 0)")
        tab.mouse.move(0, 0)
        tab.screenshot(path=Path(__file__).with_name("demo.png"), animations="disabled", full_page=True)
