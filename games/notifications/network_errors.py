"""Says why a server could not be used, without the error's message, which may hold a secret."""

import socket
import ssl

MEANINGS: dict[type[BaseException], str] = {
    ConnectionRefusedError: "refused the connection",
    TimeoutError: "did not answer in time",
    socket.gaierror: "has a name that cannot be looked up",
    ssl.SSLCertVerificationError: "has a certificate that is not trusted",
}


def described(error: BaseException) -> str:
    """The rest of a sentence that starts with the server. smtplib and urllib wrap their causes."""
    for kind, meaning in MEANINGS.items():
        if isinstance(error, kind) or isinstance(error.__context__, kind):
            return meaning
    return f"could not be used ({type(error).__name__})"
