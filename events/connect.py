from typing import Any

from psycopg import AsyncConnection

from events import relay

APPLICATION = "crumbtable worker"

# A peer that vanishes without a word must not hang a writer or leave a listener deaf for hours.
_OPTIONS: dict[str, Any] = {
    "application_name": APPLICATION,
    "autocommit": True,
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 20_000,
}


def options() -> dict[str, Any]:
    """Redis is there for the sake of PgBouncer, whose older versions mix prepared statements up."""
    return _OPTIONS | ({"prepare_threshold": None} if relay.in_use() else {})


async def connect(url: str) -> AsyncConnection[Any]:
    return await AsyncConnection.connect(url, **options())
