from django.core.cache import cache


def forget_guesses():
    cache.clear()
