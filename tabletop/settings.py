"""One settings file, safe as it stands. docs/hosting.md lists the variables that it reads."""

from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from games.core import catalogues
from lobby import limits
from lobby.boards import board_apps
from tabletop import cookies, environment, logs

_package = Path(__file__).resolve().parent
# A wheel holds templates/ and static/ inside this package; a checkout has them beside it.
_checkout = None if (_package / "templates").is_dir() else _package.parent
_resources = _checkout or _package
_public = environment.public_url()
_mail = environment.mail()

# Tabletop's own

DATA_FOLDER = environment.data_folder(_checkout)
PUBLIC_URL = f"{_public.scheme}://{_public.netloc.lower()}" if _public else ""
SITE_URL = PUBLIC_URL or "http://127.0.0.1:8000"
"""For links made outside a request. Without a public address, `serve` puts its own here."""
REDIS_URL = environment.redis_url()
PROXIES = environment.number("TABLETOP_PROXIES", 0)
EXPECTS_LOCAL_PROXY = PUBLIC_URL.startswith("https:") and not environment.text("TABLETOP_PROXIES")
"""`serve` speaks no TLS, so an https address means that a proxy stands in front."""
METRICS_TOKEN = environment.text("TABLETOP_METRICS_TOKEN")
MAIL_IS_ON = bool(_mail)
NOTICE_HOSTS = environment.text("TABLETOP_NOTICE_HOSTS").lower().replace(",", " ").split()
BOT_PAUSE = environment.number("TABLETOP_BOT_PAUSE", 0.9)
MOVES_A_SECOND = environment.number("TABLETOP_MOVES_A_SECOND", 50)
READS_A_SECOND = environment.number("TABLETOP_READS_A_SECOND", 50)
PAGES_A_SECOND = environment.number("TABLETOP_PAGES_A_SECOND", 30)
CHAT_LINES_A_MINUTE = environment.number("TABLETOP_CHAT_LINES_A_MINUTE", 20)
SIGNUPS_A_MINUTE = environment.number("TABLETOP_SIGNUPS_A_MINUTE", 100)

# Safety

DEBUG = False
SECRET_KEY = environment.secret("TABLETOP_SECRET_KEY", DATA_FOLDER / "secret-key", size=48)
PUSH_KEY = environment.secret("TABLETOP_PUSH_KEY", DATA_FOLDER / "push-key", size=32)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if _public and _public.hostname:
    ALLOWED_HOSTS = [f"[{_public.hostname}]" if ":" in _public.hostname else _public.hostname]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
# The middleware has already put the visitor's address in REMOTE_ADDR.
ALLAUTH_TRUSTED_PROXY_COUNT = NINJA_NUM_PROXIES = 0
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # These two ask for HSTS on every subdomain, and those are the operator's, not the site's.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    ACCOUNT_DEFAULT_HTTP_PROTOCOL = "https"
else:
    # Browsers ignore this header on plain HTTP, and complain of it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None
SESSION_COOKIE_AGE = 365 * 24 * 3600  # A guest's matches last only as long as the session.
_site = cookies.prefix(SECRET_KEY)
SESSION_COOKIE_NAME = f"{_site}_session"
CSRF_COOKIE_NAME = f"{_site}_csrf"
LANGUAGE_COOKIE_NAME = f"{_site}_language"
MESSAGE_COOKIE_NAME = f"{_site}_messages"
MESSAGE_STORAGE = "tabletop.cookies.MessageStorage"
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.MAX_BODY_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = limits.MAX_FORM_FIELDS
DATA_UPLOAD_MAX_NUMBER_FILES = limits.MAX_FORM_FILES

# Parts

INSTALLED_APPS = [
    "tabletop",
    "lobby.access",
    "lobby.accounts",
    "lobby.work",
    "lobby.matches",
    "lobby.tables",
    "lobby.matchmaking",
    "lobby.ratings",
    "lobby.profiles",
    "lobby.chat",
    "lobby.notes",
    "lobby.holidays",
    "lobby.notifications",
    "lobby.moderation",
    "lobby.replays",
    "lobby.lessons",
    "lobby.club",
    "lobby.members",
    "lobby.evenings",
    "lobby.codes",
    "lobby.tournaments",
    "lobby.api",
    *board_apps(),
    "allauth",
    "allauth.account",
    "django_htmx",
    "ninja",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "tabletop.middleware.health_check",
    "lobby.languages.middleware.in_browsers_language",
    "tabletop.middleware.behind_proxies",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "tabletop.middleware.page_policy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "tabletop.cookies.former_cookies",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "lobby.accounts.language.in_players_language",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "lobby.accounts.returning.ReturnMiddleware",
    "lobby.pages.RefusalMiddleware",
    "tabletop.throttling.PageLimit",
    "lobby.time_zones.in_readers_zone",
    "lobby.access.middleware.MembersOnlyMiddleware",
    "lobby.accounts.queueing.take_turns",
]
ROOT_URLCONF = "tabletop.urls"
ASGI_APPLICATION = "tabletop.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_resources / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "django.templatetags.i18n",
                "lobby.access.templatetags.branding",
                "lobby.icons",
                "lobby.languages.tags",
                "lobby.slots",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "lobby.tables.context.header",
            ],
        },
    },
    {
        # For the table's partials (*.jinja), which are rendered at every move.
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [_resources / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {"environment": "lobby.boards.jinja.environment"},
    },
]
STATIC_URL = "/static/"
STATIC_ROOT = DATA_FOLDER / "static"
STATICFILES_DIRS = [_resources / "static"]
STORAGES = {"staticfiles": {"BACKEND": "tabletop.assets.FingerprintedStorage"}}

# Storage

DATABASES = {"default": environment.database(DATA_FOLDER)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "lobby.live.layer.LocalLayer"}}
CACHES: dict[str, Any] = {"default": {"BACKEND": "tabletop.cache.LocalCache"}}
if REDIS_URL:
    # Redis announces across all of its databases, and a copy of a site has the same key.
    _redis = urlsplit(REDIS_URL)
    _in_path = "" if _redis.scheme == "unix" else _redis.path.strip("/")
    _redis_database = parse_qs(_redis.query).get("db", [_in_path or "0"])[0]
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": f"{_site}_{_redis_database}"},
    }
    CACHES["default"] = {
        "BACKEND": "tabletop.cache.SharedCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": _site,
        "OPTIONS": {
            "pool_class": "tabletop.cache.SharedPool",
            "max_connections": 20,
            "timeout": 1,
            "socket_timeout": 1,
            "socket_connect_timeout": 1,
        },
    }

# Accounts

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{validator}Validator"}
    for validator in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
CSRF_FAILURE_VIEW = "lobby.accounts.returning.csrf_failure"
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "lobby.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "signup": "lobby.accounts.forms.SignupForm",
    "login": "lobby.accounts.forms.LoginForm",
    "add_email": "lobby.accounts.forms.AddEmailForm",
    "change_password": "lobby.accounts.forms.ChangePasswordForm",
    "reset_password": "lobby.accounts.forms.ResetPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_USERNAME_VALIDATORS = "lobby.accounts.names.VALIDATORS"
ACCOUNT_EMAIL_VERIFICATION = "optional" if MAIL_IS_ON else "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_SESSION_REMEMBER = True
# A whole club can share one address. The key is the name whose password was tried.
ACCOUNT_RATE_LIMITS = {
    **dict.fromkeys(("signup", "guest"), f"{SIGNUPS_A_MINUTE}/m/ip"),
    "login": "120/m/ip",
    "login_failed": "30/m/ip,5/5m/key",
}

# Mail

globals().update(_mail or {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"})
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text("EMAIL_FROM") or f"Tabletop <tabletop@{ALLOWED_HOSTS[0]}>"

# Language and logs

LANGUAGE_CODE = "en-gb"
catalogues.add_folder(DATA_FOLDER / "locale")
DEFAULT_LANGUAGE = environment.language()
LOCALE_PATHS = [DATA_FOLDER / "compiled-locale"]
TIME_ZONE = "UTC"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": [logs.without_visitors_tracebacks],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.request": {"filters": [logs.without_link_secrets]},
    },
}
