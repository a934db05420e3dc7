"""Redis, PgBouncer, Caddy and nginx, each run for a test on a loopback port of its own."""

import shutil
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from config.setup import binaries
from config.setup.data_dir import is_root
from config.setup.postgres import free_port
from tests.support import apt
from tests.support.servers import wait_until


def program(name, package, major, folder="bin"):
    """Fetching runs an event loop, so it gets a thread: Playwright keeps a loop in this one."""
    if found := shutil.which(name):
        return found
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(binaries.fetch, package, major).result() / folder / name


def pgbouncer_program():
    """conda-forge has no PgBouncer, so under root it is installed with apt."""
    with apt.LOCK:
        if not shutil.which("pgbouncer") and is_root() and shutil.which("apt-get"):
            apt.install("pgbouncer")
    found = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    assert found, "Install PgBouncer to run this test."
    return found


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


class Service:
    def __init__(self, port, command, **options):
        self.port, self.command, self.options = port, command, options

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL, **self.options)
        wait_until(lambda: listens(self.port) or self.process.poll() is not None)
        assert self.process.poll() is None, f"{self.command[0]} exited"
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


def redis():
    port = free_port()
    found = shutil.which("redis-server") or program("valkey-server", "valkey-server", 9)
    service = Service(port, [found, "--bind", "127.0.0.1", "--port", str(port), "--save", ""])
    service.url = f"redis://127.0.0.1:{port}"
    return service


def nginx(folder, port, servers):
    """`servers` is what goes inside nginx's `http` block."""
    kinds = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
    temporary = "".join(f"{kind}_temp_path {folder / kind};\n" for kind in kinds)
    # Under root, nginx looks up a group called nobody, which Debian lacks.
    user = "user root;" if is_root() else ""
    (folder / "nginx.conf").write_text(
        f"{user} daemon off; master_process off; pid {folder / 'nginx.pid'}; events {{}}\n"
        f"http {{\naccess_log off;\n{temporary}{servers}\n}}\n"
    )
    found = program("nginx", "nginx", 1, "sbin")
    return Service(port, [found, "-e", "stderr", "-c", folder / "nginx.conf"])


@contextmanager
def pgbouncer(database_url):
    """Gives the URL of the same database, pooled by transaction."""
    url, port = urlsplit(database_url), free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "users").write_text(f'"{url.username}" "{url.password}"\n')
        (folder / "ini").write_text(
            f"[databases]\n* = host={url.hostname} port={url.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = {folder / 'users'}\npool_mode = transaction\n"
        )
        user = ["--user=nobody"] if is_root() else []
        with Service(port, [pgbouncer_program(), "--quiet", *user, folder / "ini"]):
            yield database_url.replace(f":{url.port}/", f":{port}/")
