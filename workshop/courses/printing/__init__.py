"""The plan and the homework, as PDFs."""
