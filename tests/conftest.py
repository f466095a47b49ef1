import os

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = [
    "tests.support.browser",
    "tests.support.sweeps",
    "tests.support.processes",
    "tests.support.renders",
    "tests.support.studies",
]

# Playwright keeps an event loop running in the test's thread, which Django mistakes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def researcher(django_user_model):
    return django_user_model.objects.create_user("researcher", password="a long test password")


@pytest.fixture
def researcher_client(client, researcher):
    client.force_login(researcher, backend="django.contrib.auth.backends.ModelBackend")
    return client


@pytest.hookimpl(tryfirst=True)  # before `-m` reads the markers
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db", "live_server"} & {
            *item.fixturenames
        }:
            item.add_marker("database")
