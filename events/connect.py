from typing import Any

from psycopg import AsyncConnection

# A peer that vanishes without a word must not hang a writer or leave a listener deaf for hours.
OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 20_000,
}


async def connect(url: str) -> AsyncConnection[Any]:
    return await AsyncConnection.connect(url, **OPTIONS)
