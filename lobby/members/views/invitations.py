from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count, F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.core.i18n import _
from lobby.accounts.models import Player, member_named
from lobby.accounts.sessions import member_of
from lobby.boards.registry import presenters
from lobby.matches import states
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Status
from lobby.members import invitations, typed_names
from lobby.pages import done
from lobby.refusals import Invalid, Refusal, TooFast
from lobby.tables import lists
from lobby.typed import one_line

NEW_TABLE = "new:"
"""Before a game's name, in place of a table's id."""


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def invite(request: HttpRequest) -> HttpResponse:
    """The waiting room's form comes here too, so that a refusal loses nothing that was typed."""
    host, given, refusal = member_of(request), request.POST or request.GET, None
    if request.method == "POST":
        try:
            return redirect("table", _send(request, host))
        except Refusal as error:
            refusal = error
    tables = _tables_with_room(host)
    offered = [*(row.match.pk for row in tables), *(NEW_TABLE + game for game in presenters())]
    context: dict[str, Any] = {
        "refusal": refusal,
        "names": given.get("names", ""),
        "ticked": given.getlist("member"),
        "tables": tables,
        "presenters": {NEW_TABLE + game: presenter for game, presenter in presenters().items()},
        "chosen": given["table"] if given.get("table") in offered else offered[0],
        "pace": given.get("pace", ""),
        "ticket": Ticket.new(),
    }
    response = render(
        request, "members/invite.html", context, status=refusal.status if refusal else 200
    )
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.retry_after
    return response


def _send(request: HttpRequest, host: Player) -> str:
    """Returns the table's id."""
    form, table = request.POST, one_line(request.POST.get("table", ""))
    named = typed_names.members_in(form.get("names", ""))
    ticked = [
        member_named(name) for name in form.getlist("member")[: invitations.INVITATIONS_AN_HOUR]
    ]
    invitees = list(dict.fromkeys([*named, *ticked]))
    if not table:
        raise Invalid(_("Choose a table."))
    if table.startswith(NEW_TABLE):
        return invitations.invite_to_new_table(
            table.removeprefix(NEW_TABLE),
            host,
            invitees,
            pace=form.get("pace") or None,
            ticket=Ticket.from_form(form.get("ticket", "")),
            word=form.get("word", ""),
        )
    invitations.invite(table, host, invitees)
    return table


def _tables_with_room(host: Player) -> list[lists.Row]:
    own = Match.objects.filter(host=host, status=Status.OPEN, game__in=presenters())
    counted = own.alias(taken=Count("seats", distinct=True) + Count("kept_for", distinct=True))
    return lists.newest_first(
        list(counted.filter(taken__lt=F("size")).values_list("pk", flat=True))
    )


@require_safe
@login_required
def received(request: HttpRequest) -> HttpResponse:
    return render(request, "members/received.html")


@require_safe
@login_required
def sent(request: HttpRequest, match_id: str) -> HttpResponse:
    return render(request, "members/sent.html", {"match_state": states.load(match_id)})


@require_POST
@login_required
def withdraw(request: HttpRequest, match_id: str) -> HttpResponse:
    invitations.withdraw(match_id, member_of(request), member_named(request.POST.get("name", "")))
    return done(request, "table", match_id)


@require_POST
@login_required
def decline(request: HttpRequest, match_id: str) -> HttpResponse:
    invitations.decline(match_id, member_of(request))
    messages.info(request, _("You declined the invitation."))
    return redirect("home")
