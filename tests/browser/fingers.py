"""Taps as people make them: on a spot, whatever has come to lie there."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.fixtures import HOST


def centre(locator):
    """Where a finger would aim, once the page has settled."""
    locator.scroll_into_view_if_needed()
    settled(locator.page)
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def settled(page):
    page.wait_for_function("() => !document.querySelector('[data-held], .htmx-request')")


def once_free(control):
    """Playwright would click a held control over and over, and scroll the page each time."""
    return control.and_(control.page.locator(":not([data-held])"))


def tap_at(page, spot):
    page.mouse.click(*spot)


def stop_clock(page):
    """Stop the page's clock, so that a busy machine cannot stretch the gap before the next tap."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)


def tap_after(locator, update, gap_ms=300):
    """Aim, let someone else's update land, and tap the same spot. `update` returns its session."""
    page, spot = locator.page, centre(locator)
    stop_clock(page)
    session = update()
    session.refresh_from_db()
    expect(page.locator("body")).to_have_attribute("data-revision", str(session.revision))
    page.clock.run_for(gap_ms)
    tap_at(page, spot)
    page.clock.resume()


def lose_next_post(page, *, answer_only=False):
    """The request never arrives, or else it does and its answer never comes back."""

    def lose(route):
        if route.request.method != "POST":
            return route.fallback()
        if answer_only:
            loopback = route.request.url.replace(HOST, "127.0.0.1")
            host = urlsplit(route.request.url).netloc
            route.fetch(url=loopback, headers=route.request.all_headers() | {"host": host})
        route.abort()
        page.unroute("**/*", lose)

    page.route("**/*", lose)


def double_tap(locator, gap_ms=200):
    """The second tap comes after the first is answered, and `gap_ms` later by the page's clock."""
    page, spot = locator.page, centre(locator)
    stop_clock(page)
    tap_at(page, spot)
    expect(page.locator(".htmx-request")).to_have_count(0)
    page.wait_for_timeout(gap_ms)  # for the push
    page.clock.run_for(gap_ms)
    tap_at(page, spot)
    page.clock.resume()
    expect(page.locator(".htmx-request")).to_have_count(0)


def hold_animations(page):
    """Hold every animation still, so that it is there to be read however slow the machine is."""
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
