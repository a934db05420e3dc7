"""Serves the metrics that Prometheus reads."""

import os
from collections.abc import Iterator

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from events import log
from events.models import Checkpoint
from games.sentences import sentence
from games.web.problems import Problem


class ProjectionLag(Collector):
    def collect(self) -> Iterator[Metric]:
        about = "Steps in the log that a projection has yet to read"
        lag = GaugeMetricFamily("crumbtable_projection_lag_steps", about, labels=["projection"])
        checkpoints, last = list(Checkpoint.objects.all()), log.last_position()
        for checkpoint in checkpoints:
            lag.add_metric([checkpoint.name], last - checkpoint.position)
        yield lag


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    token, given = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if not token or not constant_time_compare(given, f"Bearer {token}"):
        return Problem(
            403, "forbidden", sentence("This needs the site's metrics token.")
        ).response()
    registry = CollectorRegistry()
    registry.register(ProjectionLag())
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REGISTRY)
    return HttpResponse(generate_latest(registry), CONTENT_TYPE_LATEST)
