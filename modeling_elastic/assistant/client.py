"""Talks to a chat-completions endpoint. No key reaches a message, and the Hub token reaches only Hugging Face."""

import os
from collections.abc import Sequence
from urllib.parse import urlsplit

import httpx2
from huggingface_hub import InferenceClient, get_token
from huggingface_hub.errors import HfHubHTTPError, InferenceTimeoutError, OfflineModeIsEnabled

Message = dict[str, str]

KEY_VARIABLE, TIMEOUT_VARIABLE = "ELASTIC_ASSISTANT_KEY", "ELASTIC_ASSISTANT_TIMEOUT"
_HUB_ROUTER = ("https", "router.huggingface.co")
_NO_KEY = "none"  # Without a key, or with an empty one, InferenceClient sends the Hub token to any address.
_SECONDS = 120


class NoReply(OSError):
    """Its message is ours alone, since a server's may repeat the key."""


class Client:
    def __init__(self, url: str, model: str | None) -> None:
        parts = urlsplit(url)
        if not (url.startswith(("http://", "https://")) and parts.hostname):
            raise ValueError("The assistant is the address of a chat server, as in http://localhost:11434/v1.")
        if parts.username or parts.password or parts.query:
            raise ValueError(f"The assistant's address cannot hold a key or a query. Put the key in {KEY_VARIABLE}.")
        if not model:
            raise ValueError("Name the assistant's model too: assistant_model, or --assistant-model.")
        seconds = os.environ.get(TIMEOUT_VARIABLE, str(_SECONDS))
        if not seconds.replace(".", "", 1).isdecimal() or not float(seconds):
            raise ValueError(f"{TIMEOUT_VARIABLE} is a number of seconds, not {seconds!r}.")
        self.url, self.model, self.seconds = url, model, float(seconds)

    def reply(self, messages: Sequence[Message], most_tokens: int, temperature: float = 0.0) -> str:
        try:
            with InferenceClient(base_url=self.url, api_key=self._key(), timeout=self.seconds) as client:
                output = client.chat_completion(
                    list(messages), model=self.model, max_tokens=most_tokens, temperature=temperature
                )
            text = output.choices[0].message.content
        except InferenceTimeoutError:
            raise NoReply(f"it did not reply in {self.seconds:g} seconds ({TIMEOUT_VARIABLE})") from None
        except HfHubHTTPError as error:
            raise NoReply(self._refusal(error.response.status_code)) from None
        except OfflineModeIsEnabled:
            raise NoReply("HF_HUB_OFFLINE forbids every request, also to this machine") from None
        except (httpx2.HTTPError, httpx2.InvalidURL):
            raise NoReply(f"{self.url} cannot be reached") from None
        except (ValueError, TypeError, LookupError, AttributeError):
            raise NoReply(f"what {self.url} sent is no chat completion") from None
        if not isinstance(text, str) or not text.strip():
            raise NoReply("its reply is empty")
        key = self._key()
        return text if key == _NO_KEY else text.replace(key, "[key]")

    def _key(self) -> str:
        is_hub = urlsplit(self.url)[:2] == _HUB_ROUTER
        return os.environ.get(KEY_VARIABLE, "").strip() or (is_hub and get_token()) or _NO_KEY

    def _refusal(self, status: int) -> str:
        causes = {
            401: f"it wants a valid key in {KEY_VARIABLE}",
            403: f"it wants a valid key in {KEY_VARIABLE}",
            404: f"{self.url} has no model {self.model!r}",
            429: "it is past its rate limit",
        }
        return f"{causes.get(status, 'it refused the request')} (HTTP {status})"
