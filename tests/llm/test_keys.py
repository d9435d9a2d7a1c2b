"""Which key goes to which server. A real provider's client is inspected, and never used."""

import threading
from contextlib import closing

import pytest

from model_server import completion, model_server
from synthosp.llm.client import Client
from synthosp.llm.keys import api_key
from synthosp.llm.requests import make_request
from synthosp.llm.server import Server
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError

OPENAI = "https://api.openai.com/v1"


@pytest.fixture(autouse=True)
def _every_providers_key(monkeypatch):
    monkeypatch.delenv("SYNTHOSP_LLM_API_KEY", raising=False)
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"for-openai-{name}")
    monkeypatch.setenv(
        "OPENAI_CUSTOM_HEADERS", "X-Team: for-openai\nauthorization: Bearer for-openai-gateway"
    )
    monkeypatch.setenv("MOONSHOT_API_KEY", "for-moonshot")
    monkeypatch.setenv("OPENROUTER_API_KEY", "for-openrouter")


@pytest.mark.parametrize(
    ("provider", "url", "key"),
    [
        ("local", OPENAI, "for-openai-API_KEY"),
        ("local", "https://eu.api.openai.com/v1", "for-openai-API_KEY"),
        ("local", "http://api.openai.com/v1", ""),
        ("local", "https://api.openai.com.example/v1", ""),
        ("local", "https://example.test/api.openai.com", ""),
        ("local", None, ""),
        ("openai", None, "for-openai-API_KEY"),
        ("openai", "https://api.moonshot.ai/v1", "for-moonshot"),
        ("moonshot", None, "for-moonshot"),
        ("openrouter", None, "for-openrouter"),
        ("moonshot", "https://openrouter.ai/api/v1", "for-openrouter"),
    ],
)
def test_a_providers_key_is_chosen_only_for_that_provider(provider, url, key, monkeypatch):
    settings = Settings(llm_provider=provider, llm_base_url=url)
    assert api_key(settings) == key
    monkeypatch.setenv("SYNTHOSP_LLM_API_KEY", "own")
    assert api_key(settings) == "own"


@pytest.mark.parametrize(
    ("provider", "key"),
    [("local", "none"), ("moonshot", "for-moonshot"), ("openrouter", "for-openrouter")],
)
def test_nothing_of_openais_reaches_another_server(tmp_path, provider, key):
    with model_server(completion("x")) as server:
        settings = server.settings(tmp_path, llm_provider=provider)
        Client(settings).answers([make_request(settings, [])], "")
    assert server.headers.get_all("Authorization") == [f"Bearer {key}"]
    assert "for-openai" not in str(server.headers)


def test_openais_key_does_not_stand_in_for_a_missing_one(monkeypatch):
    monkeypatch.delenv("MOONSHOT_API_KEY")
    with pytest.raises(SynthospError, match="Set MOONSHOT_API_KEY or SYNTHOSP_LLM_API_KEY"):
        api_key(Settings(llm_provider="moonshot"))


def test_openai_gets_its_organisation():
    with closing(Server(Settings(llm_base_url=OPENAI), threading.Event())) as server:
        assert server._sdk.default_headers["OpenAI-Organization"] == "for-openai-ORG_ID"
