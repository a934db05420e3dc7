import pytest

from events.live import LiveLog


@pytest.fixture
async def live(database):
    log = LiveLog(database)
    yield log
    await log.close()
