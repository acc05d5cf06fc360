"""Schemathesis against the API's own description. FUZZ_EXAMPLES=1000 makes it a long run."""

import os

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

import games
from lobby.api.urls import api as described
from tests import cast

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "12"))
ROUTES = [
    (method.upper(), path)
    for path, methods in described.get_openapi_schema(path_prefix="/api/v1/")["paths"].items()
    for method in methods
]
AWKWARD = st.sampled_from(["\0", "a\0b", 2**31, 2**63, -(10**40), {"\0": "\0"}, {"deck": "\0:"}])


@pytest.fixture
def schema():
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())
    schema.config.generation.update(with_security_parameters=False)
    return schema


@pytest.mark.django_db(transaction=True)  # Each request closes its connection.
@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_no_input_gives_a_500_or_an_undescribed_answer(schema, api, ada, ben, method, path):
    operation = schema[path][method]
    headers = {"Authorization": f"Bearer {api(ada).token}", "Accept-Encoding": "identity"}
    matches = [cast.match(ada, ben), api(ben).open(players=4).json()["id"]]
    cases = operation.as_strategy()
    if operation.body or operation.query:
        cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

    @given(cases, st.data())
    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    def call(case, data):
        # Left to chance, hardly a call would get past "no such table" and "no such game".
        if "{match_id}" in path:
            asked = case.path_parameters["match_id"]
            case.path_parameters["match_id"] = data.draw(st.sampled_from([*matches, asked]))
        if isinstance(case.body, dict) and case.body:
            if "game" in case.body and data.draw(st.integers(0, 3)):
                case.body |= {"game": data.draw(st.sampled_from(games.names())), "players": 2}
            if data.draw(st.booleans()):
                case.body[data.draw(st.sampled_from(sorted(case.body)))] = data.draw(AWKWARD)
        response = case.call(headers=headers)
        assert response.status_code != 401
        checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
        case.validate_response(response, checks=checks)

    call()
