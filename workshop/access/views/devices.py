"""These pages list a teacher's signed-in devices, and change their password."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from workshop.access import actions as access
from workshop.access.views.sign_in import let_in
from workshop.core.views import form_page, posted_number_or_none, teacher
from workshop.models.access import Device


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def devices(request: HttpRequest) -> HttpResponse:
    own = Device.objects.filter(owner=teacher(request), sign_in__expire_date__gt=timezone.now())
    own = own.exclude(key_until__lte=timezone.now())
    others = own.exclude(sign_in=request.session.session_key)
    if request.method == "POST":
        chosen = posted_number_or_none(request, "device")
        access.sign_out(teacher(request), others if chosen is None else others.filter(pk=chosen))
        messages.success(request, _("Signed out."))
        return redirect("devices")
    this = own.filter(sign_in=request.session.session_key).first()
    context = {"this": this, "others": others, "hosted": settings.HOSTED}
    return render(request, "access/devices.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def password(request: HttpRequest) -> HttpResponse:
    if not settings.HOSTED:
        raise Http404
    form = PasswordChangeForm(teacher(request), request.POST if request.method == "POST" else None)
    form.fields["new_password1"].help_text = _("At least 8 characters, and hard to guess.")
    if not form.is_valid():
        return form_page(request, "access/password.html", {"form": form})
    changed = form.save()
    access.sign_out(changed, Device.objects.all())
    let_in(request, changed)
    messages.success(request, _("Your password is changed, and your other devices are signed out."))
    return redirect("devices")
