"""A chat-completions server on this machine, which gives scripted replies to the real client."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SILENCE = object()


class ChatServer(ThreadingHTTPServer):
    """A reply is a text, the bytes of a whole body, a status with its headers, or `SILENCE`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies, self.bodies, self.headers = [], [], []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def prompt(self):
        return self.bodies[-1]["messages"][1]["content"]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.headers.append({name.lower(): value for name, value in self.headers.items()})
        reply = self.server.replies.pop(0)
        if reply is SILENCE:
            self.server.closing.wait()
            return
        status, headers = reply if isinstance(reply, tuple) else (200, {})
        if isinstance(reply, tuple):  # As some servers do, it repeats the key.
            reply = json.dumps({"error": f"Refused: {self.headers['Authorization']}"}).encode()
        elif not isinstance(reply, bytes):
            reply = json.dumps({"choices": [{"message": {"role": "assistant", "content": reply}}]}).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(reply))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_):
        pass
