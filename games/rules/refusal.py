class Refusal(Exception):
    """A no, with a stable code for programs and a sentence that a player can act on."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
