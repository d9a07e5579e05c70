#!/usr/bin/env python
from workshop.cli import main

if __name__ == "__main__":
    main()
