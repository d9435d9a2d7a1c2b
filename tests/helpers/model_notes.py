"""The plainest note that a model could write."""

import re

from model_server import data_of

LABEL = re.compile(r"^\([^)]*\) ")


def plain_note(request):
    """Each item as a marked line of its own."""
    return {
        name: "\n".join(f"[{number}|{LABEL.sub('', words)}]" for number, words in items.items())
        for name, items in data_of(request)["sections"].items()
    }
