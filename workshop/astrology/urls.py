from django.urls import path

from workshop.astrology import rewriting, views

urlpatterns = [
    path("reference/", views.reference, name="reference"),
    path("reference/keywords/", rewriting.keywords, name="keywords"),
    path("reference/rewrite/", rewriting.rewrite, name="rewrite"),
    path("reference/tick/", rewriting.tick, name="tick-texts"),
    path("reference/export/", rewriting.export_texts, name="export-texts"),
    path("reference/import/", rewriting.import_texts, name="import-texts"),
    path("reference/of/<code>/", views.session_reference, name="session-reference"),
    path("reference/of/<code>/<slug:term>/", views.session_reference, name="session-term"),
    path("reference/<slug:term>/", views.reference, name="reference-term"),
]
