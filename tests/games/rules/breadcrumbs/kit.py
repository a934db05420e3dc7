from tests.games.rules.breadcrumbs.solo.kit import SOLO

KITS = [SOLO]
