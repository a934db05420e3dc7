"""An OpenID Connect provider on loopback, which logs in whoever `person` says."""

import base64
import hashlib
import json
import secrets
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

CLIENT_ID, SECRET = "our-client", "our-client-secret"


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key = rsa.generate_private_key(65537, 2048)
        self.person = {"sub": "1"}
        """Their claims, or None for someone who presses Cancel."""
        self.audience = CLIENT_ID
        self.grants = {}

    @property
    def settings(self):
        return {"client_id": CLIENT_ID, "secret": SECRET, "name": "School", "issuer": self.url}


@contextmanager
def running():
    with Provider() as provider:
        Thread(target=provider.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield provider
        finally:
            provider.shutdown()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address, url = urlsplit(self.path), self.server.url
        match address.path:
            case "/.well-known/openid-configuration":
                names = ("authorization", "token", "userinfo")
                endpoints = {f"{name}_endpoint": f"{url}/{name}" for name in names}
                self.answer(endpoints | {"issuer": url, "jwks_uri": f"{url}/keys"})
            case "/keys":
                key = jwt.algorithms.RSAAlgorithm.to_jwk(self.server.key.public_key(), as_dict=True)
                self.answer({"keys": [key | {"kid": "only"}]})
            case "/authorization":
                self.authorize(dict(parse_qsl(address.query)))
            case "/userinfo":
                self.answer(self.server.grants[self.headers["Authorization"].split()[1]])
            case _:
                self.answer({"error": "not_found"}, 404)

    def authorize(self, asked):
        code = secrets.token_hex()
        self.server.grants[code] = asked, self.server.person
        outcome = {"code": code} if self.server.person else {"error": "access_denied"}
        back = f"{asked['redirect_uri']}?{urlencode(outcome | {'state': asked['state']})}"
        self.answer({}, 302, Location=back)

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        asked, person = self.server.grants.pop(form["code"], ({}, None))
        verifier = hashlib.sha256(form["code_verifier"].encode()).digest()
        challenge = base64.urlsafe_b64encode(verifier).decode().rstrip("=")
        if (form["client_secret"], challenge) != (SECRET, asked.get("code_challenge")):
            return self.answer({"error": "invalid_grant"}, 400)
        now, token = int(time.time()), secrets.token_hex()
        self.server.grants[token] = person
        claims = {"iss": self.server.url, "aud": self.server.audience, "iat": now, "exp": now + 600}
        signed = jwt.encode(person | claims, self.server.key, "RS256", {"kid": "only"})
        return self.answer({"access_token": token, "token_type": "Bearer", "id_token": signed})

    def answer(self, content, status=200, **headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Type": "application/json"}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    def log_message(self, *_):
        pass
