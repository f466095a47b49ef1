"""The product's settings, over a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

_home = tempfile.mkdtemp(prefix="earwitness-tests-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("EARWITNESS_")]:
    del os.environ[_name]
os.environ["EARWITNESS_HOME"] = _home
# Never the DATABASE_URL of whoever runs the tests.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from earwitness.settings import *  # noqa: E402, F403
from earwitness.settings import DATABASES  # noqa: E402

# Commands that tests run as processes each get a data folder, and with it a database, of their own.
del os.environ["DATABASE_URL"]

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, not memory, so that threads lock as they do in use.
    DATABASES["default"]["TEST"] = {"NAME": f"{_home}/test.sqlite3"}
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
