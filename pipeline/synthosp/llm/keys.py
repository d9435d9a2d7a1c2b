"""Choose the API key for a server, so that no provider is sent another provider's key."""

import os
import re
from urllib.parse import urlsplit

from synthosp.llm.requests import PRESETS, server_url
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError

OWN_VARIABLE, OPENAI_VARIABLE = "SYNTHOSP_LLM_API_KEY", "OPENAI_API_KEY"
# A subdomain counts too, as OpenAI's regional hosts are subdomains.
_VARIABLE_OF_HOST = {
    "api.openai.com": OPENAI_VARIABLE,
    "api.moonshot.ai": "MOONSHOT_API_KEY",
    "api.moonshot.cn": "MOONSHOT_API_KEY",
    "openrouter.ai": "OPENROUTER_API_KEY",
}


def _provider_variable(settings: Settings) -> str | None:
    """The variable of the provider that owns the URL's host, or else of the chosen preset."""
    url = urlsplit(server_url(settings))
    for host, variable in _VARIABLE_OF_HOST.items():
        if url.scheme == "https" and f".{url.hostname}".endswith(f".{host}"):
            return variable
    return PRESETS[settings.llm_provider].key_variable


def is_openai(settings: Settings) -> bool:
    return _provider_variable(settings) == OPENAI_VARIABLE


def api_key(settings: Settings) -> str:
    """The key to send. It is empty for a server of the user's own that was given none."""
    provider_variable = _provider_variable(settings)
    for variable in filter(None, (OWN_VARIABLE, provider_variable)):
        if key := os.environ.get(variable, "").strip():
            if not re.fullmatch(r"[!-~]+", key):
                raise SynthospError(f"The key in {variable} has a space or a non-ASCII character.")
            return key
    if provider_variable:
        raise SynthospError(
            f"{server_url(settings)} needs an API key. Set {provider_variable} or {OWN_VARIABLE}."
        )
    return ""
