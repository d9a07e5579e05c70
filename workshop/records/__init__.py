"""Sessions as files: the record, tables, handouts, archives and class lists."""
