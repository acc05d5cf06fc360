from django.db import connection
from django.test.utils import CaptureQueriesContext


def count_queries(client, address):
    """Of a second visit, when whatever is cached has been."""
    client.get(address)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(address).status_code == 200
    return len(queries)
