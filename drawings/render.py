"""Renders each drawing into its adventure's folder. Run it as `python -m drawings.render`."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.screens import launch_chromium

HERE = Path(__file__).parent
ADVENTURES = HERE.parent / "src" / "paravent" / "adventures"

with sync_playwright() as playwright:
    page = launch_chromium(playwright).new_page(viewport={"width": 1600, "height": 1000})
    for drawing in sorted(HERE.glob("*/*.svg")):
        page.set_content(drawing.read_text(encoding="utf-8"))
        picture = Image.open(io.BytesIO(page.locator("svg").screenshot())).convert("RGB")
        picture.quantize(64).save(ADVENTURES / drawing.relative_to(HERE).with_suffix(".png"), optimize=True)
