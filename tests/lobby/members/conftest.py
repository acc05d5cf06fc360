from tests.lobby.moderation.conftest import desk, mod  # noqa: F401
