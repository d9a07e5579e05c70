from pathlib import Path
from urllib.parse import urlsplit

from workshop.serving import environment

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/, static/ and fixtures/ inside the package; a checkout, beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = environment.data_folder()

# A school's installation names its address. Without one, this is a teacher's laptop.
PUBLIC_ORIGINS = environment.public_origins()
HOSTED = bool(PUBLIC_ORIGINS)

SECRET_KEY_FILE = DATA_DIR / "secret-key"
SECRET_KEY = environment.secret_key(SECRET_KEY_FILE)
DEBUG = False
ROOT_URLCONF = "workshop.urls"
LOGIN_URL = "/sign-in/"

INSTALLED_APPS = [
    "workshop",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]
# Each game's `GameKind`, by the name that sessions and records give it.
GAMES = {
    "astro-dixit": "workshop.dixit.game.DIXIT",
    "zodiac": "workshop.zodiac.game.ZODIAC",
}

MIDDLEWARE = [
    "workshop.serving.middleware.Health",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "workshop.serving.middleware.CompressText",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "workshop.serving.middleware.ContentSecurityPolicy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "workshop.serving.middleware.PlainFaults",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "workshop.access.middleware.WrongCodeLimit",
    "workshop.access.middleware.KeyHolder",
    "workshop.access.middleware.TableScorer",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.messages.context_processors.messages",
                "workshop.access.keys.context",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "workshop.templatetags.fragments",
            ],
        },
    }
]

DATABASES = {
    "default": environment.postgresql()
    or {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "astrodixit.sqlite3",
        "OPTIONS": {
            # A transaction that began as a reader cannot wait for its turn to write.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Without fullfsync, macOS leaves a commit in the drive's cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }
}
# The server's threads are few and long-lived, so each keeps its connection.
DATABASES["default"] |= {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# It counts wrong codes and passwords. With Django's 300 entries, a guesser could push a count out.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [("pl", "Polski"), ("en", "English"), ("fa", "فارسی")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]  # also for the texts in games/ and templates/
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = environment.time_zone()

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATIC_ROOT = DATA_DIR / "static"  # `serve` fills it, since an installed package may be read-only
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}
MEDIA_ROOT = DATA_DIR / "pictures"

CSRF_FAILURE_VIEW = "workshop.core.error_pages.stale_form"
SESSION_COOKIE_NAME = "astrodixit_sign_in"  # cookies ignore ports, and localhost is shared
SESSION_COOKIE_AGE = (30 if HOSTED else 365) * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
DATA_UPLOAD_MAX_NUMBER_FILES = 500
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]

if HOSTED:
    ALLOWED_HOSTS = [urlsplit(origin).netloc.rsplit(":", 1)[0] for origin in PUBLIC_ORIGINS]
    CSRF_TRUSTED_ORIGINS = PUBLIC_ORIGINS
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
else:
    # A laptop's address changes with the room. A request's Origin must still match its Host.
    ALLOWED_HOSTS = ["*"]
    # Over plain http, browsers ignore this policy and log an error.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# Without DEBUG, Django would only email its errors, and there is nobody to email.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "%(asctime)s %(message)s"}},
    "handlers": {
        "errors": {"class": "logging.StreamHandler", "formatter": "timed", "level": "ERROR"},
        "output": {"class": "logging.StreamHandler", "stream": "ext://sys.stdout"},
    },
    "root": {"handlers": ["errors"]},
    "loggers": {
        "django": {"handlers": []},
        "django.security": {"level": "CRITICAL"},
        # What `serve` tells the teacher. It holds sign-in links, so it stays out of the log.
        "terminal": {"handlers": ["output"], "level": "INFO", "propagate": False},
    },
}
