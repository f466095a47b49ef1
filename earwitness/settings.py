"""Django settings. docs/server.md describes each environment variable."""

from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.utils.csp import CSP

from earwitness import home

env = environ.Env()

HOME = home.create()
CLIPS_ROOT = home.clips_folder()
CACHE_ROOT = home.cache_folder()
STATED_URL: str = env.str("EARWITNESS_PUBLIC_URL", "").rstrip("/")
PUBLIC_URL = STATED_URL or home.last_address()
# New listeners on one open link. Past it, the page waits and tries again.
JOINS_PER_MINUTE: int = env.int("EARWITNESS_JOINS_PER_MINUTE", 120)
WEBHOOK_URL: str = env.str("EARWITNESS_WEBHOOK_URL", "")

_public = urlsplit(PUBLIC_URL)
if _public.scheme not in ("http", "https") or not _public.hostname or _public.path or _public.query:
    raise ImproperlyConfigured(
        f"EARWITNESS_PUBLIC_URL is {PUBLIC_URL!r}. Give a scheme and a host, with no path: https://ears.example.org"
    )
_public_host = f"[{_public.hostname}]" if ":" in _public.hostname else _public.hostname

SECRET_KEY = env.str("EARWITNESS_SECRET_KEY", "") or (HOME / home.SECRET_KEY_FILE).read_text()
DEBUG = False
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", _public_host]

# An https address means that a proxy ends TLS in front of us. The web server takes the scheme and the
# visitor's address from that proxy's headers, and from nobody else's.
_TLS = _public.scheme == "https"
TRUSTED_PROXY: str = env.str("EARWITNESS_TRUSTED_PROXY", "127.0.0.1" if _TLS else "")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _TLS
SECURE_SSL_HOST = _public.netloc
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _TLS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _TLS
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SECURE_CSP = {
    "default-src": [CSP.SELF],
    "form-action": [CSP.SELF],
    "base-uri": [CSP.NONE],
    "object-src": [CSP.NONE],
    "frame-ancestors": [CSP.NONE],
}

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_tasks_db",
    "scoring",
    "listen",
    "earwitness",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    # A view is closed to strangers unless it says otherwise.
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "earwitness.workbench.resending.act_once",
]

ROOT_URLCONF = "earwitness.urls"

# A wheel carries templates/ and static/ inside the package; a checkout keeps them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE.parent if (_PACKAGE.parent / "manage.py").exists() else _PACKAGE

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {
            "builtins": ["earwitness.templatetags.ask", "earwitness.templatetags.prose"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
# The API page's Swagger UI comes with django-ninja. As an installed app, every command would import it.
_NINJA = Path(str(getattr(find_spec("ninja"), "origin", ""))).parent
STATICFILES_DIRS = [_ASSETS / "static", _NINJA / "static"]
WHITENOISE_USE_FINDERS = True

if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db("DATABASE_URL")}
else:
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / home.DATABASE_FILE}}
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        # An acknowledged answer must outlive a power cut. On macOS, only fullfsync empties the disk's cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        # Writers queue at BEGIN, where SQLite can wait, and not in mid-transaction, where it cannot.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
    }
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}

# The API's list of a sweep's files. server/bodies.py keeps strangers' requests far smaller.
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 2**20
# A pair study's CSV and its clips. Each is an open file while it is received.
DATA_UPLOAD_MAX_NUMBER_FILES = 501

TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}

LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = "login"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
AXES_VERBOSE = False
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
# By address, so that a stranger cannot lock a researcher out from afar.
AXES_LOCKOUT_PARAMETERS = ["ip_address"]
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"
AXES_DISABLE_ACCESS_LOG = True

# Listeners' pages alone are translated, into their study's language.
LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("de", "German"),
    ("fr", "French"),
    ("es", "Spanish"),
    ("ja", "Japanese"),
    ("zh-hans", "Chinese"),
]
LOCALE_PATHS = [_PACKAGE.parent / "listen" / "locale"]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"safe": {"class": "earwitness.logs.Formatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "level": "ERROR", "formatter": "safe"}},
    "root": {"handlers": ["stderr"]},
}
