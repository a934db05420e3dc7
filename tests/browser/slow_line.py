"""A proxy between a page and the server, which holds the server's frames back when told to."""


class SlowLine:
    def __init__(self, page, alter=lambda message: message):
        self.held, self.alter = None, alter
        page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, near):
        def inward(message):
            if self.held is None:
                near.send(self.alter(message))
            else:
                self.held.append((near, message))

        near.connect_to_server().on_message(inward)

    def hold(self):
        self.held = []

    def release(self):
        held, self.held = self.held, None
        for near, message in held:
            near.send(message)
