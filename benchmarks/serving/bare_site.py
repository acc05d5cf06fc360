"""The yardstick: a consumer on stock settings that stores a move and renders 15 cards for two.

daphne benchmarks.serving.bare_site:application
"""

import json
import os
from typing import Any

import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import connection, models
from django.template import Context, Engine

settings.configure(
    DATABASES={
        "default": {"ENGINE": "django.db.backends.sqlite3", "NAME": os.environ["BARE_DATABASE"]}
    },
    CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}},
)
django.setup()

HAND = Engine().from_string(
    '<div id="hand" data-version="{{ version }}">'
    '{% for card in cards %}<button class="card {{ card.shape }}" name="move" '
    'value="play {{ card.shape }} {{ card.number }}"{% if not card.is_legal %} disabled{% endif %}>'
    "{{ card.number }}</button>{% endfor %}</div>"
)
CARDS = [{"shape": "circle", "number": number, "is_legal": number % 3} for number in range(15)]


class StoredMove(models.Model):
    match = models.CharField(max_length=80)
    number = models.IntegerField()
    text = models.CharField(max_length=200)

    class Meta:
        app_label = "bare"

    def __str__(self) -> str:
        return self.text


with connection.schema_editor() as editor:
    editor.create_model(StoredMove)


class BareConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.match = self.scope["path"].split("/")[2]
        await self.channel_layer.group_add(self.match, self.channel_name)
        await self.accept()
        await self.moved({"version": 0})

    async def receive(self, text_data: str, bytes_data: None = None) -> None:
        message = json.loads(text_data)
        if message["type"] == "move":
            move = StoredMove(match=self.match, number=message["version"], text=message["move"])
            await database_sync_to_async(move.save)()
            moved = {"type": "moved", "version": move.number + 1}
            await self.channel_layer.group_send(self.match, moved)

    async def moved(self, message: dict[str, Any]) -> None:
        html = HAND.render(Context({"cards": CARDS, "version": message["version"]}))
        await self.send(json.dumps({"type": "update", "html": html}, separators=(",", ":")))


application = BareConsumer.as_asgi()
