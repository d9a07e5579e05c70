"""Polling, for pages whose socket does not get through."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from workshop.core.views import open_to_key, signed_in, watched_session
from workshop.live.frames import AUDIENCES, TEACHERS_PAGES, Viewer, render


@open_to_key
@require_safe
def poll(request: HttpRequest, code: str, audience: str) -> HttpResponse:
    if audience not in AUDIENCES:
        raise Http404
    session = watched_session(request, code)
    if audience in TEACHERS_PAGES and not signed_in(request).leads(session):
        raise PermissionDenied
    if request.GET.get("revision") == str(session.revision):
        return HttpResponse(status=204)
    viewer = viewer_of(request, audience)
    if (rendering := render(session.code, [viewer])) is None:
        raise Http404
    if (screen := rendering.screens[rendering.kind_of(viewer)]) is None:
        raise PermissionDenied
    return HttpResponse(screen.frame_after(None), "text/plain; charset=utf-8")


def viewer_of(request: HttpRequest, audience: str) -> Viewer:
    sent = request.POST if request.method == "POST" else request.GET
    return Viewer.of(audience, {"language": get_language(), **sent.dict()}, request.COOKIES)
