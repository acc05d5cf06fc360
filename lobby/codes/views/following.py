"""Where a code leads."""

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from lobby.access import admission
from lobby.codes import guesses, spelling
from lobby.refusals import NotFound, Refusal, TooFast


@login_not_required
@require_safe
def enter(request: HttpRequest) -> HttpResponse:
    if not admission.may_use_codes(request):
        return redirect_to_login(request.get_full_path())
    if typed := spelling.read(request.GET.get("code", "")):
        return redirect("follow_code", typed)
    return render(request, "codes/enter.html")


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def follow(request: HttpRequest, typed: str) -> HttpResponse:
    if not admission.may_use_codes(request):
        return redirect_to_login(request.get_full_path())
    try:
        code = guesses.look_up(request, typed)
    except (NotFound, TooFast) as refusal:
        return _ask_again(request, typed, refusal)
    admission.note_code(request, code.path)
    return redirect(code.path)


def _ask_again(request: HttpRequest, typed: str, refusal: Refusal) -> HttpResponse:
    context = {"typed": spelling.read(typed)[:20], "why": refusal}
    response = render(request, "codes/enter.html", context, status=refusal.status)
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.retry_after
    return response
