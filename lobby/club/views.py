from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.hashers import make_password
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import cache_control
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from lobby.access import admission, branding, palette
from lobby.accounts.models import NAME_IS_TAKEN, Player
from lobby.club import first_start, markdown
from lobby.club.forms import FirstStartForm
from lobby.club.models import Icon, Page

A_YEAR = 365 * 24 * 3600


@login_not_required
@require_safe
def page(request: HttpRequest, slug: str) -> HttpResponse:
    found = Page.objects.filter(slug=slug).first()
    if not (found and found.is_public) and admission.is_outsider(request):
        return redirect_to_login(request.get_full_path())
    if found is None:
        raise Http404
    return render(request, "club/page.html", {"page": found, "text": markdown.render(found.text)})


@login_not_required
@require_safe
def icon(request: HttpRequest, version: str, name: str) -> HttpResponse:
    """An older version, as in a letter, gets today's."""
    found = Icon.objects.filter(name=name).first()
    if found is None:
        raise Http404
    response = HttpResponse(bytes(found.png), "image/png")
    if version == branding.current().logo_version:
        patch_cache_control(response, max_age=A_YEAR, immutable=True)
    return response


@login_not_required
@require_safe
@cache_control(max_age=24 * 3600)
def accent(request: HttpRequest, digits: str) -> HttpResponse:
    """A file of its own, since the content policy allows no inline style."""
    css = render_to_string("club/accent.txt", {"palette": palette.of(f"#{digits}")})
    return HttpResponse(css, "text/css; charset=utf-8")


@login_not_required
@sensitive_post_parameters("password")
@require_http_methods(["GET", "HEAD", "POST"])
def set_up(request: HttpRequest, token: str) -> HttpResponse:
    first_start.check(token)
    initial = {"site_name": branding.current().own_name}
    form = FirstStartForm(request.POST or None, initial=initial)
    if form.is_valid():
        answers = form.cleaned_data
        operator = Player(username=answers["username"], password=make_password(answers["password"]))
        signup, is_members_only = form.JOINING[answers["joining"]]
        try:
            first_start.finish(
                token,
                operator,
                site_name=answers["site_name"],
                signup=signup,
                is_members_only=is_members_only,
                codes_admit_guests=answers["joining"] == "codes",
            )
        except (IntegrityError, ValidationError):  # Someone took the name during the hashing.
            form.add_error("username", str(NAME_IS_TAKEN))
        else:
            auth.login(request, operator)
            return redirect("admin:index")
    return render(request, "club/first_start.html", {"form": form})
