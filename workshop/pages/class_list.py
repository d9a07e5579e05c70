"""Filling a form's field of names from a class list's file."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.refusal import Refusal
from workshop.core.refusals import explain
from workshop.pages.class_table import shown
from workshop.records.roster import Entry, as_text
from workshop.records.roster.reading import LARGEST_FILE, read_tables


def opened_class_list(request: HttpRequest, form: forms.Form, *, teams: bool) -> HttpResponse:
    """Put the posted file's names in the field, over its table. A refusal keeps what was there."""
    names = request.POST.get("names", "")
    context: dict[str, Any] = {"address": request.path, "teams": teams}
    if file := request.FILES.get("file"):
        try:
            tables = read_tables(file.read(LARGEST_FILE + 1), file.name or "")
            context |= {"file": file.name, "sheets": shown(tables), "unsure": tables[0].doubts}
            context["wrong_letters"] = [
                explain(doubt) for doubt in tables[0].doubts if doubt.code == "wrong-letter"
            ]
            entries = tables[0].entries or tables[0].certain_entries()
            names = as_text(entries if teams else (Entry(entry.name) for entry in entries))
        except Refusal as refusal:
            context["problem"] = explain(refusal)
    form.initial["names"] = names
    response = render(request, "pages/class_list/field.html", context | {"form": form})
    response["HX-Trigger-After-Settle"] = "listed"
    return response
