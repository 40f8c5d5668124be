import os
import threading
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def data_dir():
    folder = Path(os.environ.get("ELASTIC_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip(f"the benchmark data is not in {folder}; set ELASTIC_DATA to its folder")
    return folder


@pytest.fixture(scope="session")
def starter():
    """Loads each starter once."""
    import modeling_elastic

    return cache(modeling_elastic.load)


@pytest.fixture
def scripted_default(monkeypatch, starter):
    """The commands load a scripted model in place of the default starter, and each other model once."""
    from scripted import scripted_reasoner

    def load(model, **options):
        return scripted_reasoner() if model == "default" else starter(model)

    monkeypatch.setattr("modeling_elastic.loading.load", load)


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A Hub on this machine, which the real client talks to."""
    from hub_server import TOKEN, Hub
    from huggingface_hub import constants

    server = Hub()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    template = server.url + "/{repo_id}/resolve/{revision}/{filename}"
    settings = {"ENDPOINT": server.url, "HUGGINGFACE_CO_URL_TEMPLATE": template, "HF_HUB_DISABLE_XET": True}
    for name, value in (settings | {"HF_HUB_OFFLINE": False, "HF_TOKEN_PATH": str(tmp_path / "no-token")}).items():
        monkeypatch.setattr(constants, name, value)
    monkeypatch.setattr("transformers.utils.hub._hf_api", None)  # It keeps the endpoint that it first saw.
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def command(capsys):
    """Runs `elastic-reasoner` in this process, and gives its exit status, standard output and standard error."""
    from modeling_elastic.cli.main import main

    def run(*words):
        capsys.readouterr()
        return main([str(word) for word in words]), *capsys.readouterr()

    return run


@pytest.fixture
def chat(monkeypatch, tmp_path):
    """An assistant on this machine, for a user who has no key and no token."""
    from chat_server import ChatServer
    from huggingface_hub import constants

    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "no-token"))
    for name in ("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN", "ELASTIC_ASSISTANT_KEY", "ELASTIC_ASSISTANT_TIMEOUT"):
        monkeypatch.delenv(name, raising=False)
    with ChatServer() as server:
        yield server
