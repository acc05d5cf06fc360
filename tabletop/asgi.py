"""The whole site as one ASGI application: static files, pages and sockets."""

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tabletop.settings")
pages = get_asgi_application()

# These import models, so they come after Django is set up.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from tabletop.assets import with_static_files  # noqa: E402
from tabletop.cookies import with_former_session  # noqa: E402
from tabletop.routing import sockets  # noqa: E402
from tabletop.throttling import connecting_in_turn, one_at_a_time  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": with_static_files(one_at_a_time(pages)),
        "websocket": with_former_session(connecting_in_turn(sockets)),
    }
)
