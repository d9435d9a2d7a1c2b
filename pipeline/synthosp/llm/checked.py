"""Ask for a JSON object, check it, and send a faulty one back with its faults named."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from synthosp.llm.client import Client, Conversation
from synthosp.llm.replies import OK, PENDING, TRUNCATED, json_object_in
from synthosp.llm.requests import make_request
from synthosp.schema.provenance import Answer, Attempt
from synthosp.support.errors import SynthospError
from synthosp.support.shards import announce
from synthosp.support.templates import Templates

Value = TypeVar("Value")


class Fault(NamedTuple):
    """prompts/llm/retry.j2 words each kind for the model."""

    kind: str
    place: str = ""
    words: str = ""

    def __str__(self) -> str:
        return ": ".join(filter(None, self))


@dataclass(frozen=True)
class Job(Generic[Value]):
    question_id: str
    # For the templates PURPOSE_system.j2 and PURPOSE_user.j2.
    context: dict[str, Any]
    schema: dict[str, Any]
    likely_answer_tokens: int
    check: Callable[[dict[str, Any]], tuple[Value, list[Fault]]]


@dataclass
class Transcript:
    """What was asked, answered and found, for the release's provenance."""

    answers: list[Answer] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)

    def __add__(self, other: "Transcript") -> "Transcript":
        answers = {each.request_id: each for each in (*self.answers, *other.answers)}
        return Transcript(answers=list(answers.values()), attempts=self.attempts + other.attempts)

    @property
    def pending(self) -> list[Answer]:
        return [each for each in self.answers if each.outcome == PENDING]


def _converse(
    job: Job[Value], purpose: str, client: Client, prompts: Templates
) -> Conversation[tuple[Value | None, Transcript]]:
    transcript = Transcript()
    messages = [
        {"role": role, "content": prompts.render(f"{purpose}_{role}", **job.context)}
        for role in ("system", "user")
    ]
    for attempt in range(1, client.settings.llm_retries + 2):
        answer = yield make_request(
            client.settings,
            messages,
            schema=job.schema,
            likely_answer_tokens=job.likely_answer_tokens,
        )
        value, faults = None, [Fault(answer.outcome)]
        if answer.outcome == OK:
            written = json_object_in(answer.content)
            value, faults = (None, [Fault("not_json")]) if written is None else job.check(written)
        transcript.answers.append(answer)
        found = tuple(map(str, faults))
        transcript.attempts.append(
            Attempt(
                question_id=job.question_id,
                purpose=purpose,
                attempt=attempt,
                request_id=answer.request_id,
                faults=found,
            )
        )
        if not faults:
            return value, transcript
        if answer.outcome not in (OK, TRUNCATED):
            break
        # Only the latest draft is shown, so a retry costs no more than the one before.
        draft = answer.content if answer.outcome == OK else "..."
        messages[2:] = [
            {"role": "assistant", "content": draft},
            {
                "role": "user",
                "content": prompts.render("retry", faults=faults, attempt=attempt + 1),
            },
        ]
    return None, transcript


def ask_checked(
    client: Client, prompts: Templates, purpose: str, jobs: Sequence[Job[Value]]
) -> tuple[list[Value | None], Transcript]:
    """None stands for a job whose every answer was faulty. Too many of those are an error."""
    conversations = [_converse(job, purpose, client, prompts) for job in jobs]
    values, whole, lost = list[Value | None](), Transcript(), list[Attempt]()
    for value, transcript in client.converse(conversations, f"{purpose} answers"):
        values.append(value)
        whole.answers += transcript.answers
        whole.attempts += transcript.attempts
        if value is None and not transcript.pending:
            lost.append(transcript.attempts[-1])
            check_losses(lost, len(jobs), client.settings.llm_max_fallbacks)
    if replayed := client.replayed(whole.answers):
        announce(
            f"  Replayed {replayed:,} of {len(whole.answers):,} {purpose} answers from storage."
        )
    return values, whole


def check_losses(lost: Sequence[Attempt], jobs: int, most: float) -> None:
    if len(lost) <= most * jobs:
        return
    lines = [
        f"At least {len(lost):,} of {jobs:,} {lost[0].purpose} answers still failed their check on "
        f"the last try. That is more than llm_max_fallbacks = {most:g} allows. The faults were:"
    ]
    for kind, count in Counter(kind for each in lost for kind in _kinds(each.faults)).most_common():
        first = next(each for each in lost if kind in _kinds(each.faults))
        example = next(fault for fault in first.faults if fault.startswith(kind))
        lines.append(f"  {count:>5,} {kind}, as in {first.question_id}: {example[:160]}")
    if any(TRUNCATED in each.faults for each in lost):
        lines.append("A truncated answer was cut off at the token limit. Raise --llm-max-tokens.")
    lines.append("The answers are stored. Try another model or prompt, or raise llm_max_fallbacks.")
    raise SynthospError("\n".join(lines))


def _kinds(faults: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(fault.partition(":")[0] for fault in faults))
