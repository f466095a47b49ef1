#!/usr/bin/env python3
"""The `earwitness` command under Django's customary name."""

from earwitness.cli import main

if __name__ == "__main__":
    main()
