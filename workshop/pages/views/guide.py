"""The manual's own Markdown pages, so that it can be read with no internet."""

from pathlib import Path

from django.conf import settings
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import mark_safe
from django.utils.translation import get_language, get_language_info
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

MARKDOWN = (
    MarkdownIt("commonmark", {"html": False}).enable("table").use(anchors_plugin, max_level=3)
)


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    translated = f"guide.{get_language()}.md"
    return redirect("manual", translated if translated in _files() else "guide.md")


@require_safe
def manual(request: HttpRequest, name: str) -> HttpResponse | FileResponse:
    file = _files().get(name)
    if file is None:
        raise Http404
    if file.suffix != ".md":
        return FileResponse(file.open("rb"))
    text = file.read_text(encoding="utf-8")
    context = {
        "title": text.partition("\n")[0].lstrip("# "),
        "written_in": get_language_info(language_of(file)),
        "text": mark_safe(MARKDOWN.render(text)),
    }
    return render(request, "pages/home/manual.html", context)


def language_of(page: Path) -> str:
    """Return a page's language. A translation of NAME.md is NAME.LANGUAGE.md."""
    return page.stem.partition(".")[2] or "en"


def _files() -> dict[str, Path]:
    """List the manual's files. An address can only pick from these, never name a path."""
    docs = Path(settings.ASSETS_DIR) / "docs"
    return {f.relative_to(docs).as_posix(): f for f in docs.rglob("*") if f.is_file()}
