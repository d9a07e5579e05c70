"""Photos that wait for the teacher to review them."""
