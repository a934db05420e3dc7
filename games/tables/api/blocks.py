"""The routes that block and unblock other players."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players import children, friendships
from games.players.callers import logged_in, named
from games.players.models import Block, Player
from games.rules.text import Name
from games.sentences import counted, sentence
from games.tables.access.text_filter import filter_for
from games.tables.frames import Present
from games.web.bodies import no_content, reply
from games.web.pagination import Page
from games.web.problems import Problem
from games.web.schema import describe

MOST_BLOCKS = 500


@describe("list_blocks", gives=Page[Present])
@api_view(["GET"])
def blocks(request: Request) -> HttpResponse:
    """The players whom I have blocked."""
    player = logged_in(request)
    blocked = [str(block.blocked_id) for block in Block.objects.filter(player=player)]
    page = Page([Present(other, Name(other)) for other in blocked], None)
    return reply(filter_for(player, blocked).encode(page))


class BlockView(APIView):
    @describe("block", gives=None, status=204)
    def put(self, request: Request, id: UUID) -> HttpResponse:
        """They cannot join a table that I host or sit at, or be my friend, and I am sent nothing
        that they type.
        """
        player = named(logged_in(request))
        if id == player.pk or not Player.objects.filter(pk=id).exists():
            raise Problem(404, "not_found", sentence("There is no such other player."))
        if Block.objects.filter(player=player).count() >= MOST_BLOCKS:
            raise Problem(
                409,
                "too_many_blocks",
                counted(
                    "You can block {count} player at most.",
                    "You can block {count} players at most.",
                    count=MOST_BLOCKS,
                ),
            )
        friendships.block(player.pk, id)
        return no_content()

    @describe("unblock", takes=children.Consent, gives=None, status=204)
    def delete(self, request: Request, id: UUID) -> HttpResponse:
        player = logged_in(request)
        children.ask_parent_in_body(request, player)
        Block.objects.filter(player=player, blocked=id).delete()
        return no_content()
