"""One teacher's rows and pictures in one zip, the same from either database."""
