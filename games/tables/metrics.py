"""What each process counts about tables, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

MOVES = Counter("crumbtable_moves", "Players' commands that were committed")
MOVE_SECONDS = Histogram(
    "crumbtable_move_seconds",
    "From having read a command to having committed it",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
REFUSALS = Counter("crumbtable_refusals", "Requests and commands that were refused", ["code"])
SOCKETS = Gauge("crumbtable_sockets", "Open sockets", multiprocess_mode="livesum")
ROOMS = Gauge("crumbtable_rooms", "Tables held in memory", multiprocess_mode="livesum")
