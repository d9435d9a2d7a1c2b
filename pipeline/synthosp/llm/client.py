"""Get answers to many requests: from the store if it has them, else from the server."""

import threading
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from typing import TYPE_CHECKING, TypeVar

from synthosp.llm.replies import FAILED, PENDING, TransientError, UnreachableError
from synthosp.llm.requests import Request, prompt_tokens_in, server_url
from synthosp.llm.spending import RUN_USAGE, Budget, Usage
from synthosp.llm.store import AnswerStore
from synthosp.schema.provenance import Answer
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError
from synthosp.support.shards import announce, progress

if TYPE_CHECKING:
    from synthosp.llm.server import Server

Result = TypeVar("Result")
# It yields a request, is sent the answer, and so on until it returns.
Conversation = Generator[Request, Answer, Result]
# Conversations go on in waves, so that a caller who sees them all fail can stop paying.
WAVE = 256
# After this many requests in a row have used up their tries, the server is taken to be down.
MOST_FAILURES = 3


class Client:
    def __init__(self, settings: Settings, store: AnswerStore | None = None) -> None:
        self.settings = settings
        self._store = store or AnswerStore.for_build(settings)
        self._budget = Budget(settings, RUN_USAGE.get(Usage()))
        self._bought: set[str] = set()
        self._failed: dict[str, Answer] = {}
        self._failures_in_a_row = 0

    @property
    def spent(self) -> Usage:
        """What this run has bought."""
        return self._budget.spent

    def replayed(self, answers: Iterable[Answer]) -> int:
        """How many of these answers came from the store, with no call to the server."""
        return sum(
            each.outcome not in (PENDING, FAILED) and each.request_id not in self._bought
            for each in answers
        )

    def converse(
        self, conversations: Sequence[Conversation[Result]], label: str
    ) -> Iterator[Result]:
        """Each one's result, in order. They run in this thread, between rounds of requests."""
        openings = self.answers([next(each) for each in conversations], label)
        for first in range(0, len(conversations), WAVE):
            heard = dict(list(enumerate(openings))[first : first + WAVE])
            results: dict[int, Result] = {}
            while heard:
                asked = {}
                for index, answer in heard.items():
                    try:
                        asked[index] = conversations[index].send(answer)
                    except StopIteration as end:
                        results[index] = end.value
                answers = self.answers(list(asked.values()), f"{label}, further")
                heard = dict(zip(asked, answers, strict=True))
            yield from (results[index] for index in sorted(results))

    def answers(self, requests: Sequence[Request], label: str) -> list[Answer]:
        """In a dry run or an export, what is not stored comes back as pending."""
        settings = self.settings
        unanswered = {each.id: each for each in requests if not self._known(each)}
        if unanswered and not (settings.dry_run or settings.llm_export):
            if settings.llm_offline:
                raise SynthospError(
                    f"{len(unanswered):,} requests have no stored answer, and llm_offline is set. "
                    "An answer is replayed only for the same model, provider, prompts and inputs."
                )
            self._buy_all(list(unanswered.values()), label)
        return [self._known(each) or _pending(each) for each in requests]

    def stored(self, request: Request) -> Answer | None:
        """Its answer, if one was ever paid for. Nothing is sent."""
        return self._store.get(request)

    def _known(self, request: Request) -> Answer | None:
        return self._store.get(request) or self._failed.get(request.id)

    def _buy_all(self, requests: list[Request], label: str) -> None:
        # The SDK takes a second to import, which a replay need not spend.
        from synthosp.llm.server import Server

        stopped, errors = threading.Event(), list[BaseException]()

        def buy(server: "Server", request: Request) -> None:
            try:
                self._buy(server, request)
            except BaseException as error:
                errors.append(error)
                stopped.set()

        with (
            closing(Server(self.settings, stopped)) as server,
            progress(label, len(requests)) as bar,
        ):
            pool = ThreadPoolExecutor(self.settings.llm_concurrency)
            try:
                for _ in as_completed([pool.submit(buy, server, each) for each in requests]):
                    if errors:
                        break
                    bar.update()
            finally:
                # Answers that are on their way are paid for, so they are waited for and stored.
                stopped.set()
                pool.shutdown(cancel_futures=True)
        if errors:
            raise self._explained(errors[0]) from None

    def _buy(self, server: "Server", request: Request) -> None:
        with self._budget.reserve(request):
            try:
                self._store.put(request.id, *server.reply(request))
            except TransientError as error:
                self._failed[request.id] = Answer(
                    request_id=request.id, request=request.body, outcome=FAILED
                )
                self._failures_in_a_row += 1
                if self._failures_in_a_row >= MOST_FAILURES or isinstance(error, UnreachableError):
                    raise SynthospError(
                        f"{error}, after {self.settings.llm_tries} tries."
                    ) from None
                announce(
                    f"  A request was given up after {self.settings.llm_tries} tries: {error}."
                )
                return
            self._failures_in_a_row = 0
            self._bought.add(request.id)
            if answer := self._store.get(request):
                self._budget.pay(answer)

    def _explained(self, error: BaseException) -> BaseException:
        if not isinstance(error, SynthospError):
            return error
        settings = self.settings
        return SynthospError(
            f"{settings.llm_model} at {server_url(settings)}: {error}\n"
            f"So far this run has made {self.spent.described(settings.llm_prices)}. Every answer is kept in "
            f"{self._store.path}, so running the same command again continues from here."
        )


def _pending(request: Request) -> Answer:
    return Answer(
        request_id=request.id,
        request=request.body,
        outcome=PENDING,
        prompt_tokens=prompt_tokens_in(request.body),
        completion_tokens=request.likely_answer_tokens,
    )
