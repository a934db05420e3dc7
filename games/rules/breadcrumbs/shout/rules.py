from games.rules.breadcrumbs import audience
from games.rules.breadcrumbs.shout import actions, decide, state, view
from games.rules.breadcrumbs.sides import state as sides
from games.rules.breadcrumbs.sides import turns
from games.rules.contract import Rules

SHOUT = Rules(
    seats=sides.SEATS,
    teams=len(sides.TEAMS),
    by_correspondence=False,
    unplayable=sides.unplayable,
    begin=state.begin,
    actions=actions.actions,
    why_not=actions.why_not,
    decide=decide.decide,
    time_out=decide.time_out,
    follow=decide.follow,
    evolve=state.evolve,
    decision=actions.decision,
    result=state.result,
    view=view.view,
    tell=view.tell,
    channels=turns.channels,
    drawn=lambda play: play.holder.drawn,
    progress=sides.progress,
    questions=actions.questions,
    judge=audience.judge,
)
