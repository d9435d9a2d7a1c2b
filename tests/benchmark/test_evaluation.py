import json
import re
from html import unescape

import pytest

from helpers import invoke
from model_server import completion, data_of, failure, model_server
from synthosp.benchmark.evaluate.agents import AGENTS
from synthosp.benchmark.evaluate.knowledge import Knowledge
from synthosp.benchmark.evaluate.rubric_scoring import read_examples
from synthosp.benchmark.evaluate.statistics import estimate
from synthosp.benchmark.evaluate.strategies import SINGLE_TURN, Prompter
from synthosp.benchmark.tasks.presenting import chart_text
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.cli.evaluation import STRATEGIES
from synthosp.cli.options import TASK_NAMES
from synthosp.release.reading import files_of
from synthosp.support.templates import Templates

DIAGNOSIS = "patient_diagnosis"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    result = invoke(*arguments, "--out", "out")
    assert result.exit_code == 0, result.output
    with open("out/results.json") as file:  # noqa: PTH123
        return json.load(file)


def evaluate(source, server, *more):
    return run("eval", source, "--model", "m", "--llm-base-url", server.url, *more)["runs"][0]


def write_lines(path, rows):
    path.write_text("".join(json.dumps(each) + "\n" for each in rows))
    return path


def test_the_command_lists_every_task_and_strategy():
    assert (tuple(TASKS), SINGLE_TURN + AGENTS) == (TASK_NAMES, STRATEGIES)


def test_the_bootstrap_resamples_patients_and_is_seeded():
    alone = [(n, n % 2) for n in range(100)]
    found = estimate(alone)
    assert (found.mean, found.low, found.high) == pytest.approx((0.5, 0.4, 0.6), abs=0.011)
    assert estimate(reversed(alone)) == found
    copied = estimate(alone * 9)
    assert (copied.low, copied.high, copied.instances, copied.patients) == (
        found.low,
        found.high,
        900,
        100,
    )


def test_eval_counts_a_bad_reply_as_zero(demo, release, tmp_path):
    first, _ = release.instances(DIAGNOSIS, "public")[:2]
    words = max(chart_text(release.view(first.gt_id)).splitlines(), key=len)

    def reply(request):
        is_first = words in request["messages"][-1]["content"]
        answer = f"Step one {{x}}. ```json\n{json.dumps(release.oracle(first.gt_id))}\n```"
        return completion(answer if is_first else "<script>alert(1)</script>")

    arguments = ("--task", DIAGNOSIS, "--limit", 2, "--strategy", "cot", "--llm-prices", 1000, 1000)
    with model_server(reply) as server:
        result = evaluate(demo, server, *arguments)
    assert len(server.requests) == 2
    table = result["tasks"][DIAGNOSIS]
    assert (table["reward"]["mean"], table["malformed"], table["metrics"]["precision"]) == (
        0.5,
        1,
        0.5,
    )
    assert table["by"].keys() == {"specialty", "difficulty", "diagnosis in train", "split"}
    assert result["about"]["usage"] == {
        "calls": 2,
        "prompt_tokens": 200,
        "completion_tokens": 20,
        "cost": 0.22,
    }
    page = (tmp_path / "out" / "leaderboard.html").read_text()
    assert ("&lt;script&gt;alert" in page, "<script>" in page) == (True, False)


def test_shots_come_from_other_train_patients_and_hints_name_no_label(release, workspace):
    wording, files = Templates.of_prompts(workspace, "tasks"), files_of(release)
    plain, shots, hinted = (
        Prompter(release, wording, each) for each in ("zero_shot", "few_shot", "structured")
    )
    train = {
        plain.messages(each)[-1]["content"]: each for each in release.instances(DIAGNOSIS, "train")
    }
    for each in release.instances(DIAGNOSIS):
        shown = [train[turn["content"]] for turn in shots.messages(each)[1:-1:2]]
        assert len({other.patient_id for other in shown} - {each.patient_id}) == 2
        before, after = (
            prompter.messages(each)[-1]["content"].lower() for prompter in (plain, hinted)
        )
        assert "pointing most to" in after
        for label in files.truth(each.gt_id)["about"]:
            name = files.rules.ontology.entries[label].name.lower()
            assert name in before or not re.search(rf"\b{re.escape(name)}\b", after)


def test_the_leaderboard_puts_misses_in_words_and_counts_skips_apart(demo, release, tmp_path):
    first, second, *others = release.instances(DIAGNOSIS, "public")
    retrieval = release.instances("evidence_retrieval", "public")[0]
    answers = {
        first.gt_id: {"active_diagnoses": [{"icd10": "a000"}], "chronic_conditions": []},
        second.gt_id: {"active_diagnoses": 7},
        retrieval.gt_id: {"rankings": [{"passage_id": "ees_1"}]},
    }
    rows = ({"gt_id": key, "prediction": each} for key, each in answers.items())
    table = run("score", demo, write_lines(tmp_path / "mine.jsonl", rows))["runs"][0]["tasks"]
    assert (table[DIAGNOSIS]["skipped"], table[DIAGNOSIS]["malformed"]) == (len(others), 1)
    page = unescape((tmp_path / "out" / "leaderboard.html").read_text())
    best = release.oracle(retrieval.gt_id)["rankings"][0]["passage_id"]
    [section] = (e for e in release.view(retrieval.gt_id).sections if str(e.section_id) in best)
    assert "A00.0 Cholera due to Vibrio cholerae" in page
    assert (" ".join(section.text.split())[:20] in page, best in page) == (True, False)


def test_score_takes_files_from_anywhere_and_compares_them(demo, release, tmp_path):
    asked = release.instances(DIAGNOSIS, "public")
    oracle = write_lines(
        tmp_path / "oracle.jsonl",
        ({"gt_id": e.gt_id, "prediction": release.oracle(e.gt_id)} for e in asked),
    )
    names = "; ".join(
        each["name"] for own in release.oracle(asked[0].gt_id).values() for each in own
    )
    sheet = tmp_path / "doctor.csv"
    sheet.write_text(
        f'My answers\r\n GT_ID ;Answer\r\n{asked[0].gt_id};"{names}"\r\n\r\n', encoding="utf-16"
    )
    results = run("score", demo, oracle, sheet)
    assert [each["tasks"][DIAGNOSIS]["reward"]["mean"] for each in results["runs"]] == [
        1,
        round(1 / len(asked), 4),
    ]
    [compared] = results["comparisons"]
    assert compared["difference"]["mean"] == round(1 - 1 / len(asked), 4)
    assert 0 < compared["difference"]["low"] < compared["difference"]["high"] <= 1
    assert (
        run("score", demo, sheet, "--answered-only")["runs"][0]["tasks"][DIAGNOSIS]["reward"][
            "mean"
        ]
        == 1
    )
    assert "ICD-10-CM" in invoke("show", demo, asked[0].gt_id).output


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '\n{"gt_id": 1,', "a.jsonl, line 2: the line is not valid JSON"),
        ("a.jsonl", '{"gt_id": 7, "prediction": {}}', "has no instance or question 7"),
        ("a.jsonl", "[]", "line 1: each row needs `gt_id`"),
        ("a.jsonl", "", "the file has no answers"),
        ("a.csv", "gt_id,answer\n1.23457E+14,gout", "line 2: a spreadsheet has rounded the id"),
        ("a.csv", "gt_id,answer\n7,fever, cough", "line 2: the row has more cells than headings"),
    ],
)
def test_a_bad_file_of_answers_is_named(demo, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    assert message in invoke("score", demo, name).output


def test_a_servers_failure_is_told_and_another_models_run_is_kept(demo, tmp_path):
    (tmp_path / "synthosp.toml").write_text("llm_tries = 1")
    with model_server(failure(500)) as server:
        asked = ("eval", demo, "--task", "patient_diagnosis", "--limit", 1, "--out", "out")
        failed = invoke(*asked, "--model", "m", "--llm-base-url", server.url)
        other = invoke(*asked, "--model", "n", "--llm-base-url", server.url)
    assert "1 calls failed at the server" in failed.output
    assert (other.exit_code, "holds the run of m zero_shot" in other.output) == (1, True)


def test_results_never_replace_a_users_folder(demo, tmp_path):
    (tmp_path / "results.json").write_text("mine")
    assert "something other than results" in invoke("score", demo, "a.jsonl", "--out", ".").output


@pytest.mark.slow
def test_a_releases_rubrics_pay_for_facts_and_not_for_pasting_or_silence(demo, tmp_path):
    examples = list(read_examples(demo / "public" / "rubrics.jsonl").values())
    axes = {
        tag for e in examples for each in e.rubrics for tag in each.tags if tag.startswith("axis:")
    }
    assert len(axes) == 5
    assert all(-10 <= each.points <= 10 for e in examples for each in e.rubrics)

    def ideal(example):
        stated = (
            c.check["states"]
            for c in example.rubrics
            if c.points > 0 and "states" in (c.check or ())
        )
        return " ".join(f"{each['display_name']}." for each in stated)

    answers = {
        "ideal": ideal,
        "pasted": lambda e: e.prompt[0].content,
        "silent": lambda _: "Noted.",
    }
    files = [
        write_lines(
            tmp_path / f"{name}.jsonl",
            ({"prompt_id": e.prompt_id, "completion": answer(e)} for e in examples),
        )
        for name, answer in answers.items()
    ]
    best, pasted, silent = (each["tasks"]["rubrics"] for each in run("score", demo, *files)["runs"])
    assert (
        best["reward"]["mean"] > 0.95,
        pasted["reward"]["mean"] < 0.35,
        silent["reward"]["mean"],
    ) == (True, True, 0)
    assert best["ungraded_criteria"] == 3 * len(examples)
    assert "communication_quality" not in best["by"]["axis"]


def test_a_users_healthbench_file_is_scored_by_its_formula(tmp_path):
    def example(key, theme, *criteria):
        rubrics = [
            {"criterion": text, "points": points, "tags": [f"axis:{axis}"]}
            for text, points, axis in criteria
        ]
        return {
            "prompt_id": key,
            "prompt": [{"role": "user", "content": key}],
            "rubrics": rubrics,
            "example_tags": [f"theme:{theme}"],
        }

    file = write_lines(
        tmp_path / "bench.jsonl",
        [
            example(
                "1", "a", ("met", 6, "accuracy"), ("unmet", 2, "style"), ("met too", -2, "accuracy")
            ),
            example("2", "b", ("unmet", 10, "accuracy"), ("met", -2, "style")),
        ],
    )

    def reply(request):
        if request["model"] == "m":
            return completion("Rest.")
        return completion(
            {"explanation": "", "criteria_met": data_of(request)["criterion"].startswith("met")}
        )

    with model_server(reply) as server:
        result = evaluate(file, server, "--grader-model", "judge")
        ungraded = evaluate(file, server)["tasks"]["rubrics"]
        graded = (
            "eval",
            file,
            "--model",
            "m",
            "--grader-model",
            "judge",
            "--llm-base-url",
            server.url,
        )
        assert "Grading takes up to 5 calls" in invoke(*graded, "--dry-run").output
        assert "Grading took 5 calls" in invoke(*graded).output
    table = result["tasks"]["rubrics"]
    assert [each["reward"] for each in result["answers"]] == [0.5, -0.2]
    assert table["reward"]["mean"] == 0.15
    assert {name: each["mean"] for name, each in table["by"]["theme"].items()} == {"a": 0.5, "b": 0}
    assert {n: (e["mean"], e["instances"]) for n, e in table["by"]["axis"].items()} == {
        "accuracy": (0.3333, 2),
        "style": (0, 1),
    }
    assert (ungraded["reward"], ungraded["ungraded_criteria"], len(server.requests)) == (
        None,
        5,
        11,
    )


def calling(name, **arguments):
    call = {
        "id": "c",
        "type": "function",
        "function": {"name": name, "arguments": json.dumps(arguments)},
    }
    return completion(None, "tool_calls", tool_calls=[call], reasoning_content="Hmm.")


def traces(tmp_path):
    return [
        json.loads(line) for line in (tmp_path / "out" / "traces.jsonl").read_text().splitlines()
    ]


@pytest.mark.parametrize("strategy", AGENTS)
def test_an_agent_reads_through_tools_and_submits(demo, release, tmp_path, strategy):
    instance = release.instances(DIAGNOSIS, "public")[0]
    unread, section = sorted(release.view(instance.gt_id).sections, key=lambda e: len(e.text))[-2:]
    script = (
        completion("Let me look."),
        calling("view_section", section_id=section.section_id),
        calling("search_knowledge", query="podagra"),
        calling(
            "submit_diagnosis",
            **release.oracle(instance.gt_id),
            citations=[section.section_id, f"ees_{unread.section_id}"],
        ),
    )
    with model_server(*script) as server:
        result = evaluate(demo, server, "--task", DIAGNOSIS, "--limit", 1, "--strategy", strategy)
    assert result["tasks"][DIAGNOSIS]["reward"]["mean"] == 1
    assert (
        max(section.text.splitlines(), key=len) in server.requests[0]["messages"][1]["content"]
    ) == (strategy == "preloaded")
    assert server.requests[-1]["messages"][-2]["reasoning_content"] == "Hmm."
    [trace] = traces(tmp_path)
    read, searched = (json.loads(each["observation"]) for each in trace["steps"])
    assert (read["section_text"], trace["calls"], trace["prompt_tokens"]) == (section.text, 4, 400)
    assert ("gout" in str(searched), "error" in searched) == (
        strategy == "assistant",
        strategy != "assistant",
    )
    assert trace["citations"] == {str(section.section_id): True, str(unread.section_id): False}


def test_an_agent_that_never_answers_is_stopped_and_earns_nothing(demo):
    with model_server(calling("search_patients")) as server:
        result = evaluate(
            demo,
            server,
            "--task",
            DIAGNOSIS,
            "--limit",
            1,
            "--strategy",
            "self_retrieving",
            "--steps",
            3,
        )
    assert (result["tasks"][DIAGNOSIS]["reward"]["mean"], len(server.requests)) == (0, 5)
    assert "No steps are left" in server.requests[-1]["messages"][-1]["content"]


@pytest.mark.slow
def test_the_assistant_answers_a_rubric_question_from_what_it_finds(demo, tmp_path):
    example = min(
        read_examples(demo / "public" / "rubrics.jsonl").values(), key=lambda e: e.prompt_id
    )
    name = example.rubrics[0].check["states"]["display_name"]

    def answer(request):
        found = json.loads(request["messages"][-1]["content"])[0]["section_id"]
        return completion(f"{name} [ees_{found}].")

    with model_server(
        calling("search_chart", patient_id=example.patient_id, query="no"), answer
    ) as server:
        result = evaluate(
            demo, server, "--task", "rubrics", "--limit", 1, "--strategy", "assistant"
        )
    assert "## hpi" not in json.dumps(server.requests[0])
    assert result["tasks"]["rubrics"]["reward"]["mean"] > 0
    assert list(traces(tmp_path)[0]["citations"].values()) == [True]


def test_the_graph_gives_no_edge_of_a_test_patient_or_of_the_patient_at_hand(release):
    files = files_of(release)
    knowledge, ontology = Knowledge(files.rules.ontology, files), files.rules.ontology
    for split, own_visits in (("train", 1), ("held_out", 0)):
        chart = files.chart(release.instances(split=split)[0].patient_id)
        first = next(each.encounter_id for each in chart.encounters if each.question_id)
        keys = (
            f
            for f in chart.facts
            if f.is_key and f.concept_id and not f.flag and f.encounter_id == first
        )
        query = "; ".join(ontology.entries[each.concept_id].name for each in keys)
        seen = [
            knowledge.search(query, each)["seen_in_train"]
            for each in (None, chart.patient.patient_id)
        ]
        visits = [sum(each["visits"] for each in own) for own in seen]
        assert visits[0] - visits[1] == own_visits
    train = set(files.splits["train"].column("patients", "patient_id"))
    assert {patient_id for patient_id, _, _ in knowledge._train_visits} == train
