"""The JSON Schema of the record, made from the same models that read one."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from workshop.records.reading import Records


class _WithoutTitles(GenerateJsonSchema):
    """pydantic's titles only repeat the keys."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(records: Records) -> dict[str, Any]:
    references, definitions = models_json_schema(
        [(game.model, "validation") for game in records.values()], schema_generator=_WithoutTitles
    )
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "astrodixit game record",
        "oneOf": list(references.values()),
        **definitions,
    }
