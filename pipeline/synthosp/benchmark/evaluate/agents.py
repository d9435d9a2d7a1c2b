"""Let a model work through tools: with the chart preloaded, on its own, or as a retrieving assistant."""

import json
import re
from collections.abc import Callable
from typing import Any

from synthosp.benchmark.environment.episodes import (
    LONGEST_OBSERVATION,
    SPARE_TURNS,
    Episode,
    unwrapped,
)
from synthosp.benchmark.environment.hospital import Hospital
from synthosp.benchmark.environment.tool_schemas import function_schemas
from synthosp.benchmark.environment.tools import READERS, Toolbox
from synthosp.benchmark.evaluate.knowledge import Knowledge
from synthosp.benchmark.evaluate.rubric_scoring import Example
from synthosp.benchmark.evaluate.strategies import Trace
from synthosp.benchmark.tasks.presenting import chart_text
from synthosp.llm.client import Conversation
from synthosp.llm.replies import ECHO, OK, TRUNCATED, json_object_in
from synthosp.llm.requests import Message, make_request
from synthosp.release.reading import Release, TaskInstance
from synthosp.schema.provenance import Answer
from synthosp.schema.settings import Settings
from synthosp.support.templates import Templates

AGENTS = ("preloaded", "self_retrieving", "assistant")
KNOWLEDGE_TOOL, LONGEST_QUERY = "search_knowledge", 500
Reader = Callable[[str, Any], Any]


class Agent:
    def __init__(
        self,
        settings: Settings,
        wording: Templates,
        strategy: str,
        budget: int,
        knowledge: Knowledge | None,
        hospital: Hospital | None,
    ) -> None:
        """The assistant alone has `knowledge`. Without a hospital there is no chart to search."""
        self._settings, self._wording, self._strategy = settings, wording, strategy
        self._budget, self._knowledge, self._hospital = budget, knowledge, hospital

    def play(self, release: Release, instance: TaskInstance) -> Conversation[Trace]:
        assert self._hospital
        episode = Episode(self._hospital, instance, self._budget)
        brief, is_preloaded = episode.brief(), self._strategy == "preloaded"
        chart = chart_text(release.view(instance.gt_id), with_ids=True) if is_preloaded else ""
        text = self._wording.render(
            "user", chart=chart, hints=[], instructions=f"{brief['intro']}\n{brief['instructions']}"
        )

        def read(name: str, arguments: Any) -> Any:
            return episode.step(name, arguments)["observation"]

        opening = [self._system(brief["submit_tool"]), {"role": "user", "content": text}]
        trace = yield from self._loop(
            opening, brief["tools"], read, instance.patient_id, brief["submit_tool"]
        )
        return trace

    def answer(self, example: Example) -> Conversation[Trace]:
        """A release's question comes without its chart, which the assistant has to search."""
        turns, tools = [each.model_dump() for each in example.prompt], []
        read: Reader = lambda name, _: {"error": f"There is no tool called {name}."}  # noqa: E731
        if self._hospital and example.patient_id and example.question:
            toolbox = Toolbox(self._hospital.access_to_history(example.patient_id))
            intro = self._wording.render("intro", patient_id=example.patient_id, encounter_id=None)
            turns = [{"role": "user", "content": f"{intro}\n{example.question}"}]
            tools, read = function_schemas(READERS), toolbox.call
        trace = yield from self._loop(
            [self._system(None), *turns], tools, read, example.patient_id, None
        )
        return trace

    def _system(self, submit_tool: str | None) -> Message:
        text = self._wording.render(
            "agent", strategy=self._strategy, budget=self._budget, submit_tool=submit_tool
        )
        return {"role": "system", "content": text}

    def _loop(
        self,
        messages: list[Message],
        tools: list[dict[str, Any]],
        read: Reader,
        patient_id: int | None,
        submit_tool: str | None,
    ) -> Conversation[Trace]:
        trace, seen = Trace(), set[int]()
        tools = tools + (function_schemas([KNOWLEDGE_TOOL]) if self._knowledge else [])
        for _ in range(self._budget + SPARE_TURNS):
            reply = yield make_request(self._settings, messages, tools=tools or None)
            trace.replies.append(reply)
            if reply.outcome not in (OK, TRUNCATED):
                break
            calls = _calls(reply)
            messages.append(_as_message(reply, calls))
            for call_id, name, arguments in calls:
                if name == submit_tool:
                    return _finished(trace, unwrapped(arguments, name), reply.content, seen)
                observation = self._observe(name, arguments, read, patient_id, len(trace.steps))
                text = json.dumps(observation, ensure_ascii=False)[:LONGEST_OBSERVATION]
                seen.update(map(int, re.findall(r'"section_id": (\d+)', text)))
                trace.steps.append({"tool": name, "arguments": arguments, "observation": text})
                messages.append({"role": "tool", "tool_call_id": call_id, "content": text})
            if not calls:
                # Some models write the submission where they should have called its tool.
                written = json_object_in(reply.content) if submit_tool else reply.content
                if written:
                    return _finished(trace, written, reply.content, seen)
                if sum(each["role"] == "user" for each in messages[2:]) >= SPARE_TURNS:
                    break
                messages.append(
                    {
                        "role": "user",
                        "content": self._wording.render("nudge", submit_tool=submit_tool),
                    }
                )
        return trace

    def _observe(
        self, name: str, arguments: Any, read: Reader, patient_id: int | None, steps: int
    ) -> Any:
        if steps >= self._budget:
            return {"error": "No steps are left. Answer now."}
        if name != KNOWLEDGE_TOOL or not self._knowledge:
            return read(name, arguments)
        query = arguments.get("query") if isinstance(arguments, dict) else None
        if not isinstance(query, str):
            return {"error": "The argument query must be text."}
        return self._knowledge.search(query[:LONGEST_QUERY], patient_id)


def _is_call(call: Any) -> bool:
    return isinstance(call, dict) and isinstance(call.get("function"), dict)


def _calls(reply: Answer) -> list[tuple[str, str, Any]]:
    calls = []
    for index, call in enumerate(json.loads(reply.tool_calls)):
        if _is_call(call):
            function = call["function"]
            arguments = function.get("arguments")
            parsed = json_object_in(arguments) if isinstance(arguments, str) else arguments
            calls.append(
                (str(call.get("id") or f"call_{index}"), str(function.get("name")), parsed)
            )
    return calls


def _as_message(reply: Answer, calls: list[tuple[str, str, Any]]) -> Message:
    """A thinking model must be sent its reasoning back inside a tool loop, with its signatures."""
    message: Message = {"role": "assistant", "content": reply.content or (None if calls else "...")}
    written = [each for each in json.loads(reply.tool_calls) if _is_call(each)]
    if calls:
        message["tool_calls"] = [
            {
                "id": key,
                "type": "function",
                "function": {"name": name, "arguments": json.dumps(given or {})},
            }
            | ({"extra_content": own["extra_content"]} if own.get("extra_content") else {})
            for (key, name, given), own in zip(calls, written, strict=True)
        ]
        message |= written[0].get(ECHO, {})
    return message | ({"reasoning_content": reply.reasoning} if reply.reasoning else {})


def _finished(trace: Trace, answer: Any, said: str, seen: set[int]) -> Trace:
    """Citations are taken out of a text, so that they use up none of its words."""
    cited = json.dumps(answer.get("citations")) if isinstance(answer, dict) else ""
    ids = re.findall(r"\d{15}", cited) + re.findall(
        r"ees_(\d{15})", said if isinstance(answer, str) else ""
    )
    trace.citations = {int(each): int(each) in seen for each in ids}
    trace.answer = (
        re.sub(r" ?\[(?:ees_\d+[,; ]*)+\]", "", answer) if isinstance(answer, str) else answer
    )
    return trace
