"""A laptop lets its facilitator in by a link; a school's server, by name and password."""

import re
from datetime import datetime

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from workshop.access import actions as access
from workshop.access import keys, throttle
from workshop.access.middleware import address_of
from workshop.models.access import Device

KNOWN_BROWSER = "astrodixit_known"
# Each browser claims to be several others too, so the order matters.
SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "Chromebook",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
BROWSERS = {
    "Edg": "Edge",
    "OPR": "Opera",
    "Samsung": "Samsung Internet",
    "Firefox|FxiOS": "Firefox",
    "Chrome|CriOS": "Chrome",
    "Safari": "Safari",
}


def let_in(request: HttpRequest, teacher: User) -> None:
    """Sign a browser in, and keep its CSRF token, since its open tabs go on sending that one."""
    _give_up_key(request)
    token = request.META.get("CSRF_COOKIE")
    auth.login(request, teacher, backend="django.contrib.auth.backends.ModelBackend")
    if token:
        request.META["CSRF_COOKIE"] = token
    _note_device(request, teacher)


def give_key(request: HttpRequest, teacher: User) -> None:
    """Give this browser a key, under a new cookie, since its old one may have been overheard."""
    until = timezone.now() + keys.KEY_LIFE
    _give_up_key(request)
    request.session.flush()
    request.session.set_expiry(until + keys.KEY_REMEMBERED)
    _note_device(request, teacher, until)


def _give_up_key(request: HttpRequest) -> None:
    if key := keys.key_of(request.session.session_key):
        access.sign_out(key.owner, Device.objects.filter(pk=key.pk))


def _note_device(request: HttpRequest, teacher: User, key_until: datetime | None = None) -> None:
    request.session.save()
    agent = request.headers.get("User-Agent", "")
    words = [
        next((name for sign, name in names.items() if re.search(sign, agent)), "")
        for names in (SYSTEMS, BROWSERS)
    ]
    name, address = " · ".join(filter(None, words)), address_of(request)[:45]
    Device.objects.update_or_create(
        sign_in_id=request.session.session_key,
        defaults={"owner": teacher, "name": name, "address": address, "key_until": key_until},
    )


@require_GET
def by_link(request: HttpRequest, secret: str) -> HttpResponse:
    if teacher := access.use_link(secret):
        let_in(request, teacher)
    elif not request.user.is_authenticated:
        return render(request, "access/how_to_get_in.html", {"used": True}, status=403)
    return redirect("/")


@require_http_methods(["GET", "HEAD", "POST"])
def sign_in(request: HttpRequest) -> HttpResponse:
    if request.headers.get("HX-Request") == "true":
        # Signed out in mid-game: the whole page must go, not one region of it.
        return HttpResponse(headers={"HX-Refresh": "true"}, status=401)
    if request.user.is_authenticated:
        return redirect(_next_page(request))
    sign_in = request.session.session_key
    if keys.key_of(sign_in) and not (settings.HOSTED and "password" in request.GET):
        context = {"works": bool(keys.working_key_of(sign_in)), "hosted": settings.HOSTED}
        return render(request, "access/key.html", context, status=403)
    if not settings.HOSTED:
        return render(request, "access/how_to_get_in.html", status=403)
    if request.method != "POST":
        return render(request, "access/sign_in.html")
    return _by_password(request)


def _by_password(request: HttpRequest) -> HttpResponse:
    name = request.POST.get("username", "").strip()[:150]
    form = AuthenticationForm(request, request.POST)
    allowances = _allowances(request, form.fields["username"].to_python(name) or "")
    if any(throttle.guesses(*key) >= most for key, most in allowances.items()):
        problem, status = _("Too many wrong passwords. Try again in ten minutes."), 429
    else:
        # Counted before the slow check, or many guesses at once would all get through.
        for key in allowances:
            throttle.count_guess(*key)
        if form.is_valid():
            for key in allowances:
                throttle.take_back_guess(*key)
            return _welcome(request, form.get_user())
        problem, status = _("That name and password do not match."), 422
    context = {"name": name, "problem": problem}
    return render(request, "access/sign_in.html", context, status=status)


def _allowances(request: HttpRequest, name: str) -> dict[tuple[str, ...], int]:
    """A browser that has signed in before counts alone, so pupils cannot lock their teacher out."""
    if request.get_signed_cookie(KNOWN_BROWSER, None) == name.encode().hex():
        return {("browser", request.COOKIES[KNOWN_BROWSER]): throttle.WRONG_PASSWORDS_A_NAME}
    network = throttle.network_of(address_of(request))
    return {
        ("name", network, name): throttle.WRONG_PASSWORDS_A_NAME,
        ("address", network): throttle.WRONG_PASSWORDS_AN_ADDRESS,
    }


def _welcome(request: HttpRequest, teacher: User) -> HttpResponse:
    let_in(request, teacher)
    response = redirect(_next_page(request))
    response.set_signed_cookie(
        KNOWN_BROWSER,
        teacher.username.encode().hex(),
        max_age=365 * 24 * 3600,
        path=settings.LOGIN_URL,
        secure=True,
        httponly=True,
        samesite="Lax",
    )
    return response


def _next_page(request: HttpRequest) -> str:
    wanted = request.GET.get("next", "")
    return wanted if wanted[:1] == "/" and url_has_allowed_host_and_scheme(wanted, None) else "/"


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User):
        access.sign_out(request.user, Device.objects.filter(sign_in=request.session.session_key))
    auth.logout(request)
    return redirect(settings.LOGIN_URL)
