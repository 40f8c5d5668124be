"""What goes over the wire."""

import logging

import pytest
from chat_server import SILENCE, ChatServer
from huggingface_hub import InferenceClient, constants

from modeling_elastic.assistant.client import Client, NoReply

HUB_TOKEN, KEY = "hf_madeUpForThisTest", "sk-made-up-for-this-test"
HELLO = [{"role": "user", "content": "Hello"}]


@pytest.mark.parametrize("key", [None, "", " "])
@pytest.mark.parametrize("is_in_a_file", [False, True])
def test_the_hub_token_reaches_no_other_host(chat, monkeypatch, tmp_path, key, is_in_a_file):
    (tmp_path / "token").write_text(HUB_TOKEN * is_in_a_file)
    monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "token"))
    monkeypatch.setenv("HF_TOKEN", HUB_TOKEN * (not is_in_a_file))
    if key is not None:
        monkeypatch.setenv("ELASTIC_ASSISTANT_KEY", key)
    chat.replies = ["ours", "the library's"]
    assert Client(chat.url, "m").reply(HELLO, 5) == "ours"
    InferenceClient(base_url=chat.url).chat_completion(HELLO, model="m")
    assert [HUB_TOKEN in str(headers) for headers in chat.headers] == [False, True]
    assert chat.bodies[0] == {"model": "m", "messages": HELLO, "max_tokens": 5, "temperature": 0.0, "stream": False}


def test_only_the_hubs_own_router_is_given_its_token(chat, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", HUB_TOKEN)
    others = [
        "http://router.huggingface.co/v1",
        "https://router.huggingface.co.test/v1",
        "https://a.test/router.huggingface.co",
    ]
    keys = [Client(url, "m")._key() for url in ("https://router.huggingface.co/v1", *others)]  # Nothing is sent.
    assert [key == HUB_TOKEN for key in keys] == [True, False, False, False]


def test_the_key_is_sent_and_comes_back_in_nothing(chat, monkeypatch, caplog):
    monkeypatch.setenv("ELASTIC_ASSISTANT_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    client, chat.replies = Client(chat.url, "m"), [f"Your key is {KEY}", (401, {})]
    assert client.reply(HELLO, 5) == "Your key is [key]"
    with pytest.raises(NoReply, match="wants a valid key in ELASTIC_ASSISTANT_KEY") as refusal:
        client.reply(HELLO, 5)
    assert chat.headers[0]["authorization"] == f"Bearer {KEY}"
    assert KEY not in f"{refusal.value} {vars(client)} {caplog.text}" and refusal.value.__suppress_context__


def test_a_redirect_takes_no_key_along(chat, monkeypatch):
    monkeypatch.setenv("ELASTIC_ASSISTANT_KEY", KEY)
    with ChatServer() as other:
        chat.replies, other.replies = [(307, {"Location": f"{other.url}/chat/completions"})], ["moved"]
        assert Client(chat.url, "m").reply(HELLO, 5) == "moved"
    assert "authorization" not in other.headers[0]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (SILENCE, "did not reply in 0.05 seconds"),
        ((429, {}), r"past its rate limit \(HTTP 429\)"),
        ((404, {}), "has no model 'm'"),
        ((500, {}), r"refused the request \(HTTP 500\)"),
        (b"<html>", "is no chat completion"),
        (b'{"choices": []}', "is no chat completion"),
        (b'{"error": "busy"}', "is no chat completion"),
        (None, "its reply is empty"),
    ],
)
def test_each_failure_names_its_cause(chat, monkeypatch, reply, cause):
    monkeypatch.setenv("ELASTIC_ASSISTANT_TIMEOUT", "0.05" if reply is SILENCE else "60")
    chat.replies = [reply]
    with pytest.raises(NoReply, match=cause):
        Client(chat.url, "m").reply(HELLO, 5)


def test_a_server_that_is_down_and_offline_mode_are_named(chat, monkeypatch):
    with ChatServer() as stopped:
        pass
    with pytest.raises(NoReply, match="cannot be reached"):
        Client(stopped.url, "m").reply(HELLO, 5)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(NoReply, match="HF_HUB_OFFLINE"):
        Client(chat.url, "m").reply(HELLO, 5)


@pytest.mark.parametrize(
    ("url", "model", "message"),
    [
        ("llama3", "m", "address of a chat server"),  # The library would take it for a model of the Hub.
        ("localhost:11434", "m", "address of a chat server"),
        (f"http://me:{KEY}@localhost/v1", "m", "cannot hold a key"),
        (f"http://localhost/v1?key={KEY}", "m", "cannot hold a key"),
        ("http://localhost/v1", None, "Name the assistant's model"),
    ],
)
def test_a_bad_address_is_refused_at_once(url, model, message):
    with pytest.raises(ValueError, match=message) as refusal:
        Client(url, model)
    assert KEY not in str(refusal.value)
