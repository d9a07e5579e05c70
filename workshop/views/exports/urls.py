from django.urls import path

from workshop.views.exports import exporting, importing

urlpatterns = [
    path("export/", exporting.export_many, name="export-many"),
    path("export/<code>/<format>/", exporting.export, name="export"),
    path("import/", importing.import_file, name="import"),
    path("sample/", importing.sample, name="sample"),
]
