"""Stand-ins, on loopback, for a push or chat service and for a browser that has subscribed."""

import json
import os
import queue
import threading
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode

from lobby.notifications.models import Channel, Destination

DRIP = "drip"
PATHS = {"discord": "/api/webhooks/12/token", "slack": "/services/T1/B1/token", "ntfy": "/topic"}


@dataclass
class Request:
    path: str
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Service(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers = []
        """The next answers, each `(status, headers)` or DRIP. After them comes success."""
        self.arrived = queue.SimpleQueue()
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()

    def take(self):
        return [self.arrived.get() for _ in range(self.arrived.qsize())]

    def hook(self, player, service="ntfy"):
        return Destination.objects.create(
            player=player,
            channel=Channel.WEBHOOK,
            service=service,
            address=self.url + PATHS[service],
        )


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.answers.pop(0) if self.server.answers else (201, {})
        self.server.arrived.put(Request(self.path, self.headers, body))
        if answer == DRIP:
            self._drip()
            return
        status, headers = answer
        self.send_response(status)
        for name, value in {**headers, "Content-Length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()

    do_GET = do_POST

    def _drip(self):
        with suppress(OSError):
            self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            while not self.server.released.wait(0.05):
                self.wfile.write(b".")
            self.wfile.write(b"\r\nContent-Length: 0\r\n\r\n")

    def log_message(self, *arguments):
        pass


class Browser:
    def __init__(self, endpoint):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": endpoint,
            "p256dh": urlsafe_base64_encode(point),
            "auth": urlsafe_base64_encode(self._secret),
        }

    def decrypt(self, request):
        plain = http_ece.decrypt(request.body, private_key=self._key, auth_secret=self._secret)
        return json.loads(plain)
