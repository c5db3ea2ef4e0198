"""A Hugging Face Hub on loopback: the requests that huggingface_hub makes to download a model.

As the real one does, it redirects a request for safetensors to a signed URL on another origin.
"""

import hashlib
import json
import re
import threading
import uuid
from dataclasses import dataclass, field
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

MODEL = r"(?P<model>[^/]+/[^/]+)"
ROUTES = {
    "info": re.compile(rf"/api/models/{MODEL}(/revision/(?P<revision>[^/]+))?"),
    "tree": re.compile(rf"/api/models/{MODEL}/tree/(?P<revision>[^/]+)/?"),
    "file": re.compile(rf"/{MODEL}/resolve/(?P<revision>[^/]+)/(?P<name>.+)"),
}


@dataclass
class Answer:
    status: int = 200
    headers: dict = field(default_factory=dict)
    body: bytes = b""
    dropped_after: int | None = None  # bytes of the body, at which the connection is closed


@dataclass
class Delivery:
    """One answer to a GET of a safetensors file."""

    name: str
    start: int
    length: int  # of what was sent


def refusal(status, code=None, message=None):
    headers = {"X-Error-Code": code, "X-Error-Message": message}
    return Answer(status, {name: value for name, value in headers.items() if value})


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.authorizations = set()  # the values of that header
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up in the tests of failures."""


class _Cdn(_Server):
    def __init__(self, hub):
        super().__init__()
        self._hub = hub

    def answer(self, url, request):
        signed = self._hub.signed.get(url.query)
        return refusal(403) if signed is None else self._hub.deliver(*signed, request)


class HubServer(_Server):
    def __init__(self):
        super().__init__()
        self.cdn = _Cdn(self)
        self.redirects = True
        self.signed = {}  # a URL's query: (file name, content). Clear it to let the URLs expire
        self.token = None  # makes every model private
        self.deliveries = []
        # Is given each Answer with weights and its place in the file, and may spoil or replace it.
        self.tamper = lambda answer, name, start: None
        self.commits = {}  # (model, commit): {file name: content}
        self.branches = {}  # (model, branch): commit
        self.requests = []  # the paths of those that concern a model
        # Sees each such path first. An Answer that it returns is sent in place of the right one.
        self.intercept = lambda path: None
        self.stopped = threading.Event()

    def stop(self):
        self.stopped.set()
        self.cdn.stop()
        super().stop()

    @property
    def delivered_bytes(self):
        return sum(delivery.length for delivery in self.deliveries)

    def publish(self, model, folder, branch="main"):
        """Commit a folder's files, and give the commit."""
        files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        }
        commit = hashlib.sha1(f"{model} {len(self.commits)}".encode()).hexdigest()
        self.commits[model, commit] = files
        self.branches[model, branch] = commit
        return commit

    def answer(self, url, request):
        for kind, route in ROUTES.items():
            if found := route.fullmatch(url.path):
                self.requests.append(url.path)
                return self.intercept(url.path) or self._answer(kind, found, request)
        return Answer(404)

    def deliver(self, name, content, request):
        answer, start = Answer(200, {}, content), 0
        if asked := re.fullmatch(r"bytes=(\d+)-(\d*)", request.headers.get("Range", "")):
            start = int(asked[1])
            stop = min(int(asked[2] or len(content)) + 1, len(content))
            place = f"bytes {start}-{stop - 1}/{len(content)}"
            answer = Answer(206, {"Content-Range": place}, content[start:stop])
        if request.command == "GET":
            answer = self.tamper(answer, name, start) or answer
            self.deliveries.append(Delivery(name, start, len(answer.body[: answer.dropped_after])))
        return answer

    def _answer(self, kind, found, request):
        if self.token and request.headers.get("Authorization") != f"Bearer {self.token}":
            return refusal(401, "RepoNotFound")
        model = found["model"]
        revision = unquote(found["revision"] or "main")
        if not any(known == model for known, _ in self.commits):
            return refusal(404, "RepoNotFound")
        commit = self.branches.get((model, revision), revision)
        files = self.commits.get((model, commit))
        if files is None:
            return refusal(404, "RevisionNotFound")
        if kind == "info":
            siblings = [{"rfilename": name} for name in files]
            return _json({"id": model, "sha": commit, "siblings": siblings})
        if kind == "tree":
            return _json([_tree_entry(name, content) for name, content in files.items()])
        name = unquote(found["name"])
        content = files.get(name)
        if content is None:
            return Answer(404, {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": commit})
        etag = f'"{_etag(content)}"'
        if not name.endswith(".safetensors"):
            answer = Answer(200, {"ETag": etag}, content)
        elif self.redirects:
            query = f"Signature={uuid.uuid4().hex}"
            self.signed[query] = name, content
            linked = {"X-Linked-ETag": etag, "X-Linked-Size": str(len(content))}
            answer = Answer(302, {"Location": f"{self.cdn.url}/blob?{query}", **linked})
        else:
            answer = self.deliver(name, content, request)
            answer.headers["ETag"] = etag
        answer.headers["X-Repo-Commit"] = commit
        return answer


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        if "Authorization" in self.headers:
            self.server.authorizations.add(self.headers["Authorization"])
        answer = self.server.answer(urlsplit(self.path), self)
        self.send_response(answer.status)
        for name, value in answer.headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(answer.body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(answer.body[: answer.dropped_after])
        self.close_connection = self.close_connection or answer.dropped_after is not None

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


def _json(document):
    return Answer(200, {"Content-Type": "application/json"}, json.dumps(document).encode())


@lru_cache(maxsize=8)
def _etag(content):
    return hashlib.sha1(content).hexdigest()


def _tree_entry(name, content):
    return {"type": "file", "path": name, "size": len(content), "oid": _etag(content)}


def move_to_shared_store(file, cache):
    """Do to a snapshot's file what huggingface_hub does by default after a Xet download."""
    from huggingface_hub.utils._shared_blobs import publish_blob_to_shared_store

    store = cache.resolve() / "blobs"
    blob = file.resolve()
    if not blob.is_relative_to(store):
        publish_blob_to_shared_store(
            blob_path=str(blob),
            xet_hash=hashlib.sha256(blob.read_bytes()).hexdigest(),
            cache_dir=cache.resolve(),
            expected_size=blob.stat().st_size,
        )
    assert file.resolve().is_relative_to(store)
