import pytest
from django.contrib.auth.models import Group

from tests import cast


@pytest.fixture
def mod():
    moderator = cast.player("Mo", is_staff=True)
    moderator.groups.add(Group.objects.get(name="Moderators"))
    return moderator


@pytest.fixture
def desk(mod):
    return cast.client_of(mod)


@pytest.fixture
def match_id(ada, ben):
    return cast.match(ada, ben, position=cast.SHORT_GAME, pace="live")
