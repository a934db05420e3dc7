from uuid import uuid4

from django.urls import resolve

from config.http import lanes
from config.views import pages

ID = uuid4()
AUTH = "/auth/browser/v1"
REQUESTS = f"""
monitoring GET /healthz
monitoring GET /metrics
providers GET /auth/providers/openid/callback
providers POST /api/v1/provider-logins
providers PUT /api/v1/site/providers/openid
uploads PUT /api/v1/site/logo
passwords POST {AUTH}/auth/signup
passwords POST {AUTH}/auth/login
passwords POST {AUTH}/account/password/change
passwords POST /admin/login/
passwords POST /api/v1/me/account
passwords PUT /api/v1/me/child-mode
passwords DELETE /api/v1/me
uploads POST /api/v1/packs
uploads POST /api/v1/packs/preview
uploads PUT /api/v1/packs/{ID}
uploads POST /api/v1/replays
long-reads GET /api/v1/tables/{ID}/replay
long-reads HEAD /api/v1/tables/{ID}/insight
long-reads GET /api/v1/tables/{ID}/export
long-reads GET /api/v1/schema
long-reads GET /api/v1/shared-games/key/replay
long-reads GET /api/v1/gatherings/{ID}/results.csv
audience POST /api/v1/tables/{ID}/predictions
long-reads GET /api/v1/me/export
long-reads GET /api/v1/packs/{ID}
long-reads GET /api/v1/moderation/tables/{ID}
long-reads GET /api/v1/moderation/search
ordinary POST /api/v1/tables/{ID}/commands
ordinary POST /api/v1/moderation/tables/{ID}/stop
ordinary GET /api/v1/packs
ordinary GET {AUTH}/auth/session
"""


def test_each_real_route_has_its_lane():
    for lane, method, path in map(str.split, REQUESTS.strip().splitlines()):
        assert resolve(path).func is not pages.shell, path
        assert lanes.lane_for(method, path).name == lane, path


def test_the_page_has_a_lane_that_needs_no_database():
    assert {lanes.lane_for("GET", path) for path in ("/", f"/tables/{ID}")} == {lanes.PAGES}
