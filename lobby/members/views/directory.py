"""The list of members. It is for members only, since it says who is at their screen."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.core.i18n import _
from lobby.accounts.models import member_named
from lobby.accounts.sessions import member_of
from lobby.members import directory, following, presence
from lobby.pages import way_back

MEMBERS_A_PAGE = 50


@require_safe
@login_required
def members(request: HttpRequest) -> HttpResponse:
    viewer, show, query = member_of(request), request.GET.get("show", ""), request.GET.get("q", "")
    presence.note(viewer.pk)  # The page's head would do so too late for the list.
    page = Paginator(directory.find(viewer, show, query), MEMBERS_A_PAGE).get_page(
        request.GET.get("page")
    )
    context = {
        "page": page,
        "show": show if show in directory.SELECTIONS else "",
        "query": query,
        "here": set(directory.here_now(viewer).values_list("pk", flat=True)),
        "followed": set(following.followed_by(viewer).values_list("pk", flat=True)),
        "is_listed": directory.is_listed(viewer),
    }
    return render(request, "members/list.html", context)


@require_POST
@login_required
def choose_listing(request: HttpRequest) -> HttpResponse:
    directory.set_listed(member_of(request), is_shown="is_listed" in request.POST)
    messages.success(request, _("Saved."))
    return redirect(reverse("account") + "#listing")


@require_POST
@login_required
def follow(request: HttpRequest, name: str) -> HttpResponse:
    other = member_named(name)
    following.follow(member_of(request), other)
    return redirect(way_back(request) or reverse("profile", args=[other.username]))


@require_POST
@login_required
def unfollow(request: HttpRequest, name: str) -> HttpResponse:
    other = member_named(name)
    following.unfollow(member_of(request), other)
    return redirect(way_back(request) or reverse("profile", args=[other.username]))
