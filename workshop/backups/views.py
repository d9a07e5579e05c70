from itertools import filterfalse

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.refusal import Refusal
from workshop.backups import damage, restoring
from workshop.backups.reading import checked
from workshop.backups.writing import write_backup
from workshop.charts.privacy import crosses_wifi
from workshop.core.files import file_to_send
from workshop.core.misplaced import Misplaced
from workshop.core.refusals import explain
from workshop.core.views import teacher
from workshop.decks import pictures
from workshop.models import Card
from workshop.models.births import BirthData


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def backup(request: HttpRequest) -> HttpResponse:
    problem = ""
    if request.method == "POST":
        try:
            _restore(request)
            return redirect("backup")
        except Misplaced as misplaced:
            return redirect(misplaced.send_on(request))
        except Refusal as refusal:
            problem = explain(refusal)
    context = {
        "problem": problem,
        "replaces": restoring.replaces(),
        "folder": None if settings.HOSTED else settings.DATA_DIR / "backups",
    }
    return render(request, "backups/backup.html", context, status=422 if problem else 200)


def _restore(request: HttpRequest) -> None:
    if not (files := request.FILES.getlist("file")):
        raise Refusal("Choose the backup's zip file first.")
    with checked(files[0]) as sound:
        restored = restoring.restore(sound, teacher(request))
    messages.success(request, _("Sessions restored: %(count)s.") % {"count": restored.sessions})
    if warning := damage.not_restored(teacher(request).pk, sound.lacking):
        messages.warning(request, warning)
    if restored.replaced:
        rotate_token(request)  # an open form may name an id that is now reused
        kept = _("What was here before is kept as %(file)s.") % {"file": restored.replaced.name}
        messages.info(request, kept)


@require_safe
@login_required
def check_pictures(request: HttpRequest) -> HttpResponse:
    """Warn of lost or damaged pictures. It reads them all, so it comes after the backup page.

    The download itself has no page to warn on.
    """
    owner = teacher(request).pk
    stored = set(Card.objects.filter(deck__owner=owner).values_list("picture", flat=True))
    warning = damage.left_out(owner, list(filterfalse(pictures.is_sound, stored)))
    return render(request, "backups/backup.html#warning", {"warning": warning})


@require_safe
@login_required
def download(request: HttpRequest) -> HttpResponseBase:
    births = BirthData.objects.filter(member__group__owner=teacher(request))
    if crosses_wifi(request) and births.exists():
        messages.error(request, _("The backup holds birth data, so download it on the laptop."))
        return redirect("backup")
    with file_to_send() as file:
        write_backup(teacher(request).pk, file)
    name = f"astrodixit-backup-{timezone.localdate()}.zip"
    return FileResponse(file, as_attachment=True, filename=name)
