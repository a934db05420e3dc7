"""Reads the front end's routes, so that a tour of the site can prove that it missed no page."""

import re

from tests.support.servers import CHECKOUT


def unvisited_routes(paths):
    routes = _route_table()
    return set(routes) - {_route_of(path, routes) for path in paths}


def _route_table():
    source = (CHECKOUT / "frontend/src/app/routes.ts").read_text(encoding="utf-8")
    routes = re.findall(r'path: "([^"]+)"', source)
    assert len(routes) == source.count("load:"), "Each route's path must be a string literal"
    return routes


def _route_of(path, routes):
    """The first route that matches, which is the one that the router takes."""
    return next(
        (each for each in routes if re.fullmatch(re.sub(r":\w+", "[^/]+", each), path)), None
    )
