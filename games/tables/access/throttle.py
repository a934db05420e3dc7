import math
import time

from games.web.problems import Problem


class Throttle:
    """A token bucket for each player, kept as the time at which it will be full again."""

    def __init__(self, what: str, per_second: float, burst: int) -> None:
        self._detail = f"Slow down: the limit is {per_second:g} {what} a second."
        self._interval = 1 / per_second
        self._depth = burst * self._interval
        self._full_at: dict[str, float] = {}

    def spend(self, player: str) -> None:
        now = time.monotonic()
        full_at = max(now, self._full_at.get(player, now)) + self._interval
        if (wait := full_at - now - self._depth) > 0:
            raise Problem(429, "too_fast", self._detail, retry_after=math.ceil(wait))
        self._full_at[player] = full_at

    def forget_idle(self) -> None:
        now = time.monotonic()
        self._full_at = {player: at for player, at in self._full_at.items() if at > now}
