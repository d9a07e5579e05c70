from axe_playwright_python.base import AXE_SCRIPT, AxeResults

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Only the violations come back, since Playwright is slow to carry all the checks that passed.
VIOLATIONS = "async (options) => (await axe.run(options)).violations"


def assert_accessible(page):
    if not page.evaluate("typeof window.axe?.run === 'function'"):
        page.evaluate(AXE_SCRIPT)
    options = {"resultTypes": ["violations"], "runOnly": WCAG_22_AA}
    results = AxeResults({"violations": page.evaluate(VIOLATIONS, options)})
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
