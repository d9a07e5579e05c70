"""The first page, and setting up."""
