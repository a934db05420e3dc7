"""What a push message or a mail says. It names a game, and nothing that a player typed."""

from typing import NamedTuple

from games.notifications.models import Notification
from games.rules.registry import GAMES
from games.sentences import Sentence, sentence
from games.tables.models import Listing


class Message(NamedTuple):
    text: Sentence
    path: str
    """The page that it leads to."""


def message_for(notification: Notification) -> Message:
    if notification.table:
        game = GAMES[Listing.objects.get(table=notification.table).game].name
        return Message(_about_a_table(notification.kind, game), f"/tables/{notification.table}")
    if notification.gathering:
        soon = sentence("Your gathering is about to start.")
        invited = sentence("A friend has invited you to a gathering.")
        text = soon if notification.kind == "gathering_soon" else invited
        return Message(text, f"/gatherings/{notification.gathering}")
    if notification.kind == "friend_request":
        return Message(sentence("Someone wants to be your friend."), "/friends")
    return Message(sentence("You have a new friend."), "/friends")


def _about_a_table(kind: str, game: str) -> Sentence:
    return {
        "your_turn": sentence("{game}: it is your move.", game=game),
        "table_ready": sentence("{game}: someone has sat down at your table.", game=game),
        "time_low": sentence("{game}: your time is nearly up.", game=game),
        "stood_in": sentence(
            "{game}: a bot is playing your seat. You can take it back.", game=game
        ),
        "game_ended": sentence("{game}: your game has ended.", game=game),
        "invited": sentence("{game}: a friend has invited you to play.", game=game),
        "rematch": sentence("{game}: your group wants to play again.", game=game),
    }[kind]
