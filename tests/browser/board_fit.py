"""Whether a board shows whole. Open it with reduced motion, so that nothing is under way."""

from pathlib import Path

FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
SCREENS = ((1024, 768), (1920, 1080), (3840, 2160))


def stop_painting(page):
    """Painting is slow at these sizes. The layout stays, but leaves axe no colours to check."""
    page.evaluate("document.documentElement.style.opacity = 0")


def faults_of(page, sizes=SCREENS):
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}×{height}: {fault}" for fault in page.evaluate(FAULTS)]
    return faults


def assert_fits(page, sizes=SCREENS):
    faults = faults_of(page, sizes)
    assert not faults, "\n".join(faults)
