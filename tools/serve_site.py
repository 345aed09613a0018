"""Serves the web edition to this computer alone, and prints its address."""

import argparse
import errno
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

SITE = Path(__file__).resolve().parent.parent / "build" / "web"
HOST = "127.0.0.1"
DEFAULT_PORT = 8555  # always the same, because a browser keeps saves by host and port
LAST_PORT = 65535
QUERY_KEYS = ("game", "level", "seed", "lang")


class Handler(SimpleHTTPRequestHandler):
    # The system's table may lack these, and browsers refuse modules of the wrong type.
    extensions_map = {
        ".html": "text/html; charset=utf-8",
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        """Keeps the address the last thing on the terminal."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a browser asks for every module at once

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that hangs up early is no error."""
        if not isinstance(sys.exc_info()[1], ConnectionError):
            print(f"A request failed: {sys.exc_info()[1]!r}", file=sys.stderr)


def listen(first_port: int, site: Path) -> Server:
    for port in range(first_port, LAST_PORT + 1):
        try:
            return Server((HOST, port), partial(Handler, directory=str(site)))
        except OSError as problem:
            if problem.errno != errno.EADDRINUSE:
                sys.exit(f"Can't listen on {HOST}:{port}: {problem.strerror}.")
    sys.exit(f"Every port from {first_port} up is taken.")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/play --web", description=__doc__, allow_abbrev=False)
    parser.add_argument("game", nargs="?", metavar="GAME")
    parser.add_argument("--level", metavar="ID")
    parser.add_argument("--seed", metavar="N")
    parser.add_argument("--lang", metavar="CODE")
    parser.add_argument("--port", metavar="N", type=int, default=DEFAULT_PORT,
                        help="the first port to try (default %(default)s); 0 takes any free one")
    parser.add_argument("--site", metavar="DIR", type=Path, default=SITE, help="the folder to serve")
    arguments = parser.parse_args()
    if not 0 <= arguments.port <= LAST_PORT:
        parser.error(f"--port is from 0 to {LAST_PORT}, not {arguments.port}")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    query = urlencode({key: value for key in QUERY_KEYS if (value := getattr(arguments, key)) is not None})
    with listen(arguments.port, arguments.site) as server:
        if arguments.port not in (0, server.server_port):
            print(f"Port {arguments.port} is taken. Each port has its own saved progress.", file=sys.stderr)
        address = f"http://{HOST}:{server.server_port}/{'?' if query else ''}{query}"
        print(f"Pentacade is at {address} (Ctrl+C stops it)", flush=True)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()


if __name__ == "__main__":
    main()
