from django import template

from lobby.matches.states import Chair
from lobby.notes.models import Note

register = template.Library()


@register.filter
def note_text(chair: Chair | None) -> str:
    note = Note.objects.filter(seat_id=chair.id).first() if chair else None
    return note.text if note else ""
