"""Lists the functions that analyse each game."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.history.analysis import breadcrumbs, cake
from games.tables.timeline import Moment

Insight = cake.CakeInsight | breadcrumbs.BreadcrumbsInsight


class Analysis(NamedTuple):
    insight: Callable[[Sequence[Moment]], Insight]
    feats: Callable[[Sequence[Moment]], list[Counter[str]]]
    """Gives, for each seat, counts that can be added up over many games."""


ANALYSES = {
    "breadcrumbs": Analysis(breadcrumbs.insight, breadcrumbs.feats),
    "cake": Analysis(cake.insight, cake.feats),
}
