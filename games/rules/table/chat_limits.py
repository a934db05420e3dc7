"""Lets a private table's host limit the chat and turn the word filter on, at any time."""

from typing import get_args

from games.rules.contract import Action, ChatMode, Event
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table.command_specs import NOT_HOST, PRIVATE_ONLY, No, Offer, Power, Request
from games.rules.table.roles import Role
from games.rules.table.state import Status, Table
from games.sentences import sentence

# Each change is a step, and nothing else limits the steps of a game that has ended.
MOST_CHANGES = 50

SET_CHAT = Action("set_chat", {"chat": get_args(ChatMode), "word_filter": (False, True)})
TOO_MANY = No("too_many_choices", sentence("This table's chat has been changed too often."))


def may_set_chat(table: Table, role: Role) -> Offer:
    if not role.host:
        return NOT_HOST
    if not table.private:
        return PRIVATE_ONLY
    return SET_CHAT if table.chat_changes < MOST_CHANGES else TOO_MANY


def set_chat(request: Request, command: c.SetChat) -> list[Event]:
    options = request.table.options
    word_filter = options.word_filter if command.word_filter is None else command.word_filter
    return [e.ChatSet(command.chat or options.chat, word_filter)]


POWERS = (Power(c.SetChat, get_args(Status), may_set_chat, set_chat),)
