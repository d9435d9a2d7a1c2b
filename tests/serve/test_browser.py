import pytest

from chromium import needs_chromium, page_at
from served import PASSWORD, fullest_chart
from synthosp.release.reading import files_of
from synthosp.schema.provenance import Question

MAINTAINER = {"Authorization": "Bearer operator"}


@pytest.fixture(scope="module")
def chart(release):
    return fullest_chart(release)


@pytest.fixture(scope="module")
def label(chart):
    return next(each for each in chart.state if each.origin == "diagnosis")


def listed(site, query, headers=MAINTAINER):
    reply = site.get("/browser/patients", headers, q=query).json()
    return {each["patient_id"] for each in reply["patients"]}


def test_a_patient_is_found_by_name_in_either_order_diagnosis_or_code(site, chart, label):
    given, family = chart.patient.name.split()
    by_name = [f"{given} {family}", f"{family.upper()}, {given}", str(chart.patient.patient_id)]
    by_problem = [label.name, label.icd10cm, label.icd10cm.replace(".", "").lower()]
    for query in (*by_name, *by_problem, f"{label.icd10cm[:3]} {family}"):
        found = listed(site, query)
        assert chart.patient.patient_id in found, query
        assert len(found) < 10, query
    assert [
        len(listed(site, each, site.staff("nurse"))) for each in (by_name[0], label.icd10cm)
    ] == [1, 0]


def test_a_card_gives_the_answer_or_the_earlier_visit(site, release, chart):
    def card(fact):
        return site.get(f"/browser/facts/{fact.fact_id}", MAINTAINER).json()

    visits = {each.encounter_id: each for each in chart.encounters}
    answers = {each.question_id: each.answer for each in files_of(release).shared.rows(Question)}
    diagnosis = next(each for each in chart.facts if each.origin == "derived")
    asked = visits[diagnosis.encounter_id].question_id
    assert card(diagnosis)["diagnosis"]["answer"] == answers[asked]
    carried = next(
        each for each in chart.facts if each.origin == "carried" and each.rule != "repeat"
    )
    earlier = visits[card(carried)["parents"][0]["encounter_id"]]
    assert earlier.start < visits[carried.encounter_id].start


def sign_in(page, username, password):
    page.wait_for("document.getElementById('login') && !document.getElementById('login').hidden")
    page.run(f"$('login').username.value = '{username}'; $('login').password.value = '{password}'")
    page.run("$('login').requestSubmit()")


def enter(page, field, text):
    page.run(f"$('{field}').value = {text!r}; $('{field}').dispatchEvent(new Event('input'))")


@needs_chromium
@pytest.mark.parametrize(
    "width", [1280, pytest.param(390, marks=pytest.mark.slow)], ids=["desk", "phone"]
)
def test_a_reader_searches_opens_facts_and_comes_back(site, chart, label, tmp_path, width):
    notes = "document.querySelectorAll('article:not([hidden])').length"
    with page_at(f"{site.url}/#patient=none", tmp_path, width) as page:
        for username, password in (("", "pässwörd✓"), ("nobody", "x")):
            sign_in(page, username, password)
            page.wait_for("!$('fault').hidden && !sessionStorage.token")
            page.run("report('')")
        sign_in(page, "", "operator")
        page.wait_for("$('notice').textContent.includes('No patient has the id')")
        page.run("$('back').click()")
        enter(page, "filter", "<b>zzz")
        page.wait_for("$('found').textContent.includes('No patient matches “<b>zzz”')")
        enter(page, "filter", f"{chart.patient.name} {label.icd10cm}")
        page.wait_for("document.querySelectorAll('#patients a').length === 1")
        page.run("document.querySelector('#patients a').click()")
        page.wait_for(f"{notes} === {len(chart.encounters)}")
        assert page.run("document.documentElement.scrollWidth") <= width

        offices = [each for each in chart.encounters if each.note_type == "office"]
        enter(page, "kind", "office")
        page.wait_for(f"{notes} === {len(offices)}")
        texts = [
            "\n".join(s.text for s in chart.sections if s.encounter_id == e.encounter_id)
            for e in offices
        ]
        enter(page, "search", "bp 1")
        matching = sum("bp 1" in each.lower() for each in texts)
        page.wait_for(f"{notes} === {matching} && CSS.highlights.get('match').size >= {matching}")

        page.run("$('timeline').lastElementChild.click()")
        page.wait_for("document.querySelector('.chosen')")
        chosen = page.run("document.querySelector('.chosen').id")
        page.run("$('timeline').firstElementChild.click()")
        page.wait_for(f"document.querySelector('.chosen').id !== '{chosen}'")
        for action in ("history.back()", "window.old = true; location.reload()"):
            page.run(action)
            page.wait_for(f"!window.old && document.querySelector('.chosen')?.id === '{chosen}'")
            assert page.run(f"$('search').value + {notes}") == f"bp 1{matching}"
            assert label.icd10cm in page.run("$('filter').value")

        page.run(
            "[...document.querySelectorAll('.chosen .vitals mark')]"
            ".find((each) => /\\d\\/\\d/.test(each.textContent)).click()"
        )
        page.wait_for(
            "/Systolic/.test($('fact').textContent) && /Diastolic/.test($('fact').textContent)"
        )
        page.run("$('fact').querySelector('button').click()")
        assert page.run("$('fact').childElementCount") == 0


@needs_chromium
def test_the_browser_shows_nothing_of_an_ended_session(site, release, tmp_path):
    chart = next(iter(files_of(release).charts.values()))
    site.staff("lab_tech")
    left_over = "document.querySelectorAll('article, .trend, #fact *, #chart h1').length"

    def enter_as(username, password):
        sign_in(page, username, password)
        page.wait_for("document.querySelector('#patients a') && !$('hospital').hidden")

    def open_chart():
        enter_as("", "operator")
        page.run(f"location.hash = 'patient={chart.patient.patient_id}'")
        page.wait_for("document.querySelector('.assessment mark')")
        page.run("document.querySelector('.assessment mark').click()")
        page.wait_for("document.querySelector('#fact h2')")

    with page_at(site.url, tmp_path) as page:
        for end in (
            "sessionStorage.token = 'expired'; closeChart(''); showChart().catch(() => {})",
            "sessionStorage.token = 'expired'; document.dispatchEvent(new Event('visibilitychange'))",
            # The chart's reply is still on its way when the user signs out.
            "closeChart(''); showChart(); $('leave').click()",
        ):
            open_chart()
            page.run(end)
            enter_as("lab_tech", PASSWORD)
            assert page.run(left_over) == 0, end
            page.run("$('leave').click()")
            assert chart.patient.name not in page.run("document.body.textContent")
