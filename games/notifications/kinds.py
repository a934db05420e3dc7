"""The kinds of notification, and the topics by which a player chooses among them."""

from typing import Literal, get_args

Kind = Literal[
    "your_turn",
    "table_ready",
    "time_low",
    "stood_in",
    "game_ended",
    "invited",
    "rematch",
    "friend_request",
    "friend_added",
    "gathering_soon",
]
Topic = Literal["turns", "reminders", "endings", "invitations", "friends", "gatherings"]

TOPICS: tuple[Topic, ...] = get_args(Topic)
TOPIC_OF: dict[str, Topic] = {
    "your_turn": "turns",
    "table_ready": "turns",
    "time_low": "reminders",
    "stood_in": "reminders",
    "game_ended": "endings",
    "invited": "invitations",
    "rematch": "invitations",
    "friend_request": "friends",
    "friend_added": "friends",
    "gathering_soon": "gatherings",
}
