"""Tables in play: their routes, sockets, rooms, clocks, bots, chat and lobby."""
