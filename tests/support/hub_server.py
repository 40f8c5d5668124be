"""As much of the Hub as the real client needs to make a repository, commit to it and download from it."""

import base64
import hashlib
import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN = "hf_writer"
_API = re.compile(r"/api/(?:models|datasets)/([^/]+/[^/]+)(?:/(\w+)/([^/]+)(/.*)?)?")
_RESOLVE = re.compile(r"(?:/datasets)?/([^/]+/[^/]+)/resolve/([^/]+)/(.+)")


def commit_id(files):
    return hashlib.sha1(repr(sorted((name, hash(data)) for name, data in files.items())).encode()).hexdigest()


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories = {}  # id -> {"private": bool, "branches": {name: {path: bytes}}}
        self.drops_commits = self.is_down = False
        self.requests = []  # The path of each GET and HEAD.


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = urlsplit(self.path).path
        if path == "/api/validate-yaml":
            return self.reply(200, {"errors": [], "warnings": []})
        if not self.has_token():
            return self.reply(403, {"error": "This token may not write"})
        if path == "/api/repos/create":
            asked = json.loads(body)
            name = f"{asked.get('organization') or 'me'}/{asked['name']}"
            private = bool(asked.get("private")) or asked.get("visibility") == "private"
            self.server.repositories.setdefault(name, {"private": private, "branches": {"main": {}}})
            return self.reply(200, {"url": f"{self.server.url}/{name}"})
        name, action, revision, _ = _API.fullmatch(path).groups()
        branches, revision = self.server.repositories[name]["branches"], unquote(revision)
        if action == "branch":
            branches.setdefault(revision, dict(branches["main"]))
            return self.reply(200, {})
        if action == "preupload":
            modes = {"uploadMode": "regular", "shouldIgnore": False}
            return self.reply(200, {"files": [{"path": file["path"], **modes} for file in json.loads(body)["files"]]})
        if self.server.drops_commits:
            return self.connection.close()
        for line in map(json.loads, body.splitlines()):
            if line["key"] == "file":
                branches[revision][line["value"]["path"]] = base64.b64decode(line["value"]["content"])
        commit = commit_id(branches[revision])
        return self.reply(200, {"commitUrl": f"{self.server.url}/{name}/commit/{commit}", "commitOid": commit})

    def do_GET(self):
        path = urlsplit(self.path).path
        self.server.requests.append(path)
        if self.server.is_down:
            return self.connection.close()
        if api := _API.fullmatch(path):
            name, action, revision, wanted = api.groups()
        elif resolve := _RESOLVE.fullmatch(path):
            action, (name, revision, wanted) = "resolve", resolve.groups()
        else:
            return self.reply(404, {})
        repository = self.server.repositories.get(name)
        if repository is None or (repository["private"] and not self.has_token()):
            return self.reply(404, {}, {"X-Error-Code": "RepoNotFound"})
        revisions = repository["branches"] | {commit_id(files): files for files in repository["branches"].values()}
        if (files := revisions.get(unquote(revision or "main"))) is None:
            return self.reply(404, {}, {"X-Error-Code": "RevisionNotFound"})
        headers = {"X-Repo-Commit": commit_id(files)}
        if action == "resolve" and wanted in files:
            return self.reply(200, files[wanted], headers | {"ETag": f'"{hashlib.sha1(files[wanted]).hexdigest()}"'})
        if wanted:
            return self.reply(404, {}, headers | {"X-Error-Code": "EntryNotFound"})
        if action == "tree":
            listing = [
                {"path": file, "size": len(data), "oid": hashlib.sha1(data).hexdigest()} for file, data in files.items()
            ]
            return self.reply(200, [{"type": "file", **entry} for entry in listing])
        siblings = [{"rfilename": file} for file in files]
        return self.reply(
            200, {"id": name, "sha": commit_id(files), "private": repository["private"], "siblings": siblings}
        )

    do_HEAD = do_GET

    def has_token(self):
        return self.headers.get("Authorization") == f"Bearer {TOKEN}"

    def reply(self, status, content, headers=None):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def log_message(self, *args):
        pass
