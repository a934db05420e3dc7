"""The route behind the administrator's dashboard."""

from typing import Literal

from django.http import HttpResponse
from django.urls import path
from msgspec import Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request

from games.dashboard.activity import DayOfActivity, catch_up_if_near, latest_days
from games.dashboard.health import SiteHealth, health
from games.players.callers import administrator
from games.web.bodies import query, reply
from games.web.schema import describe


class DashboardQuery(Struct, frozen=True):
    days: Literal[30, 90] = 30


class SiteDashboard(Struct, frozen=True):
    """`days` ends with today. Its figures are too low while the site is `counting` past games."""

    days: list[DayOfActivity]
    counting: bool
    health: SiteHealth


@describe("dashboard", query=DashboardQuery, gives=SiteDashboard)
@api_view(["GET"])
def dashboard(request: Request) -> HttpResponse:
    """For administrators: the site's use by day, and its health."""
    administrator(request)
    asked = query(request.query_params.dict(), DashboardQuery)
    counting = not catch_up_if_near()
    return reply(SiteDashboard(latest_days(asked.days), counting, health()))


urlpatterns = [path("site/dashboard", dashboard)]
