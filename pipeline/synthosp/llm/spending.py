"""Count calls, tokens and dollars, and keep a run within its budget."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from synthosp.llm.requests import Request, prompt_tokens_in, tokens_in
from synthosp.schema.provenance import Answer
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError


@dataclass
class Usage:
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0

    @classmethod
    def of(cls, answers: Iterable[Answer]) -> "Usage":
        usage = cls()
        for answer in answers:
            usage.add(answer)
        return usage

    def add(self, answer: Answer) -> None:
        """A server that reports no tokens is not free."""
        self.calls += 1
        self.prompt_tokens += answer.prompt_tokens or prompt_tokens_in(answer.request)
        self.completion_tokens += answer.completion_tokens or tokens_in(answer.content)

    def cost(self, prices: list[float] | None) -> float | None:
        if not prices:
            return None
        return (self.prompt_tokens * prices[0] + self.completion_tokens * prices[1]) / 1e6

    def described(self, prices: list[float] | None) -> str:
        return self.with_cost(self.cost(prices))

    def with_cost(self, cost: float | None) -> str:
        dollars = "cost unknown without llm_prices" if cost is None else f"cost ${cost:,.4f}"
        return (
            f"{self.calls:,} calls, {self.prompt_tokens:,} tokens in, "
            f"{self.completion_tokens:,} tokens out, {dollars}"
        )


# One run may make several clients, as a build's stages do, and they share one budget.
RUN_USAGE: ContextVar[Usage] = ContextVar("usage")


@contextmanager
def counted_in(usage: Usage) -> Iterator[None]:
    token = RUN_USAGE.set(usage)
    try:
        yield
    finally:
        RUN_USAGE.reset(token)


class Budget:
    """A request is sent only if its longest possible answer could still be paid for."""

    def __init__(self, settings: Settings, spent: Usage) -> None:
        self._settings, self.spent = settings, spent
        self._reserved: list[float] = []
        self._changed = threading.Condition()

    @contextmanager
    def reserve(self, request: Request) -> Iterator[None]:
        settings = self._settings
        most = Usage(
            calls=1,
            prompt_tokens=tokens_in(request.body),
            completion_tokens=settings.llm_max_tokens,
        ).cost(settings.llm_prices)
        with self._changed:
            while limit := self._limit_passed(most or 0):
                if not self._reserved:
                    raise SynthospError(
                        f"Another request could exceed the budget ({limit}). Raise it to continue."
                    )
                self._changed.wait()
            self._reserved.append(most or 0)
        try:
            yield
        finally:
            with self._changed:
                self._reserved.remove(most or 0)
                self._changed.notify_all()

    def pay(self, answer: Answer) -> None:
        with self._changed:
            self.spent.add(answer)

    def _limit_passed(self, cost: float) -> str | None:
        calls, dollars = self._settings.llm_max_calls, self._settings.llm_budget
        if calls is not None and self.spent.calls + len(self._reserved) >= calls:
            return f"llm_max_calls = {calls}"
        committed = (self.spent.cost(self._settings.llm_prices) or 0) + sum(self._reserved)
        is_over = dollars is not None and committed + cost > dollars
        return f"llm_budget = {dollars}" if is_over else None
