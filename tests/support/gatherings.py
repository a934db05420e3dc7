"""Runs a gathering through the API."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.clients import order, sign_up
from tests.support.servers import wait_until


class Gathered:
    def __init__(self, server, count, organiser=None, game="breadcrumbs", **fields):
        self.organiser = organiser or sign_up(server, 1)[0]
        self.opened = self.organiser.post("gatherings", **{"name": "Club", "game": game} | fields)
        self.id, self.code = self.opened["id"], self.opened["code"]
        self.path = f"gatherings/{self.id}"
        self.members = sign_up(server, count)
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(self.join, self.members))

    def join(self, client, **body):
        return client.post(f"gathering-codes/{self.code}", **body)

    def command(self, type, by=None, **fields):
        return (by or self.organiser).post(f"{self.path}/commands", **order(type, **fields))

    def refusal(self, type, by=None, **fields):
        body = order(type, **fields)
        return (by or self.organiser).problem("POST", f"{self.path}/commands", json=body)

    def view(self, by=None):
        return (by or self.organiser).get(self.path)["view"]

    def until(self, condition):
        return wait_until(lambda: condition(view := self.view()) and view, 60)

    def start_round(self, **fields):
        """Gives the round's tables, once they are open."""
        self.command("start_round", **fields)
        return [{"id": table} for table in self.until(lambda view: view["tables"])["tables"]]

    def end_round(self):
        self.command("end_round")
        return self.until(lambda view: not view["scoring"])

    def sitting_at(self, table):
        """The clients who have seats at a table, in the order of the seats."""
        by_id = {member.id: member for member in self.members}
        seats = self.organiser.table(table)["view"]["seats"]
        return [by_id[seat["player"]] for seat in seats if seat["player"]]

    def socket(self, client, query=""):
        return client.socket(self.opened, query, kind="gatherings")
