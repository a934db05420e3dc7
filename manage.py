#!/usr/bin/env python3
"""The `crumbtable` command, for a checkout. It sets itself up: try `python3 manage.py serve`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Crumbtable needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")

    from pathlib import Path

    from config.setup import bootstrap

    checkout = Path(__file__).resolve().parent
    bootstrap.enter_environment(checkout, sys.argv[1:])

    from config.command import main

    main(checkout)
