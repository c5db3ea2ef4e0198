"""A Hugging Face Hub on loopback: the requests that huggingface_hub makes to download a model."""

import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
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


def refusal(status, code=None, message=None):
    headers = {"X-Error-Code": code, "X-Error-Message": message}
    return Answer(status, {name: value for name, value in headers.items() if value})


class HubServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.commits = {}  # (model, commit): {file name: content}
        self.branches = {}  # (model, branch): commit
        self.requests = []  # the paths of those that concern a model
        # Sees each such path first. An Answer that it returns is sent in place of the right one.
        self.intercept = lambda path: None
        self.stopped = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up in the tests of failures."""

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

    def answer(self, path):
        for kind, route in ROUTES.items():
            if found := route.fullmatch(path):
                self.requests.append(path)
                return self.intercept(path) or self._answer(kind, found)
        return Answer(404)

    def _answer(self, kind, found):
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
        content = files.get(unquote(found["name"]))
        if content is None:
            return Answer(404, {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": commit})
        return Answer(200, {"X-Repo-Commit": commit, "ETag": f'"{_etag(content)}"'}, content)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        answer = self.server.answer(urlsplit(self.path).path)
        self.send_response(answer.status)
        for name, value in answer.headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(answer.body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(answer.body)

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


def _json(document):
    return Answer(200, {"Content-Type": "application/json"}, json.dumps(document).encode())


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
