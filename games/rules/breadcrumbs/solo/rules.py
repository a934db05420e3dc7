from games.rules.breadcrumbs import audience
from games.rules.breadcrumbs.solo import actions, decide, scoring, state, view
from games.rules.contract import Rules

SOLO = Rules(
    seats=range(3, 9),
    unplayable=state.unplayable,
    begin=state.begin,
    actions=actions.actions,
    why_not=actions.why_not,
    decide=decide.decide,
    time_out=decide.time_out,
    follow=decide.follow,
    evolve=state.evolve,
    decision=actions.decision,
    result=scoring.result,
    view=view.view,
    tell=view.tell,
    channels=actions.channels,
    drawn=lambda play: play.holder.drawn,
    progress=scoring.progress,
    questions=actions.questions,
    judge=audience.judge,
)
