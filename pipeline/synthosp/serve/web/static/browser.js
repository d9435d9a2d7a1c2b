// The session, and what is shown. The address holds the searches, the patient and the visit, so
// that reload and Back keep them.
"use strict";

const $ = (id) => document.getElementById(id);
const SESSION_CHECK_MS = 60_000;
const FROM_QUESTION = "source";
// What was last fetched: the list with the search that gave it, and the open chart.
let listed = null;
let chart = null;

const address = () => new URLSearchParams(location.hash.slice(1));
const asked = (name) => address().get(name) ?? "";

function linkWith(changes) {
  const pairs = Object.entries({ ...Object.fromEntries(address()), ...changes });
  return `#${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

function report(cause) {
  $("fault").textContent = cause;
  $("fault").hidden = !cause;
}

function show(isSignedIn) {
  $("login").hidden = isSignedIn;
  $("hospital").hidden = $("leave").hidden = !isSignedIn;
}

function closeChart(notice) {
  chart = null;
  for (const id of ["banner", "kind", "timeline", "notes", "fact", "trends"]) $(id).replaceChildren();
  $("notice").textContent = notice;
  $("chart").hidden = true;
}

// Hiding is not enough: the next user may have a role that must not see what this one saw.
function endSession() {
  delete sessionStorage.token;
  listed = null;
  closeChart("");
  for (const id of ["patients", "found", "who"]) $(id).replaceChildren();
  $("filter").value = $("search").value = "";
  history.replaceState(null, "", location.pathname);
  show(false);
}

async function get(path, options) {
  const { token } = sessionStorage;
  const reply = await fetch(path, options ?? { headers: { Authorization: `Bearer ${token}` }, cache: "no-store" });
  const body = await reply.json();
  // A reply that arrives after its session has ended is dropped, so its caller never draws it.
  if (token !== sessionStorage.token) return new Promise(() => {});
  if (reply.status === 401 && token) endSession();
  if (!reply.ok) throw Object.assign(new Error(body.detail), { status: reply.status });
  report("");
  return body;
}

async function showPatients() {
  const query = asked("q");
  if (listed?.query !== query) {
    const found = await get(`browser/patients?${new URLSearchParams({ q: query.slice(0, $("filter").maxLength) })}`);
    if (query !== asked("q")) return;
    listed = { ...found, query };
  }
  const { release, who, total, patients, finds_problems: findsProblems } = listed;
  $("release").textContent = release;
  $("who").textContent = who;
  $("filter").placeholder = findsProblems ? "Name, diagnosis, code or id" : "Name or id";
  const more = total > patients.length ? `; the first ${patients.length} are listed` : "";
  const limit = findsProblems ? "" : " Your role may not search diagnoses.";
  $("found").textContent = total ? counted(total, "patient") + more : `No patient matches “${query}”.${limit}`;
  $("patients").replaceChildren(...patients.map((each) => patientRow(
    each, linkWith({ patient: each.patient_id, visit: "", kind: "", find: "" }), String(each.patient_id) === asked("patient"),
  )));
}

const closeFacts = () => $("fact").replaceChildren();

async function openFacts(ids) {
  const opened = chart;
  const facts = await Promise.all(ids.map((id) => get(`browser/facts/${id}`)));
  if (opened !== chart) return;
  const linkTo = (visit) => linkWith({ visit, kind: "", find: "" });
  $("fact").replaceChildren(
    make("button", { click: closeFacts }, "Close"),
    ...facts.map((each) => factCard(each, linkTo, openFacts)),
  );
  $("fact").parentElement.scrollTop = 0;
}

function openChart(opened) {
  closeChart("");
  chart = opened;
  const kinds = Object.entries({ "": "All notes", ...NOTE_KINDS, [FROM_QUESTION]: "Source visits" });
  const present = kinds.filter(([kind]) => chart.visits.some((visit) => isOfKind(visit, kind)));
  $("kind").replaceChildren(...present.map(([value, name]) => make("option", { value }, name)));
  $("banner").replaceChildren(...banner(chart));
  $("notes").replaceChildren(...chart.visits.map((visit) => note(visit, openFacts)));
  $("trends").replaceChildren(...trends(chart.trends));
  $("origins").hidden = !$("notes").querySelector("mark");
  $("chart").hidden = false;
}

const isOfKind = (visit, kind) => !kind || (kind === FROM_QUESTION ? visit.is_source : visit.note_type === kind);

function showNotes() {
  const [kind, phrase] = [asked("kind"), asked("find").trim()];
  const matches = [];
  const shown = chart.visits.filter((visit) => {
    const article = $(`visit-${visit.encounter_id}`);
    const texts = phrase && isOfKind(visit, kind) ? [...article.querySelectorAll(".text")] : [];
    const own = texts.flatMap((each) => rangesOf(phrase, each));
    matches.push(...own);
    article.hidden = phrase ? !own.length : !isOfKind(visit, kind);
    article.classList.toggle("chosen", String(visit.encounter_id) === asked("visit"));
    return !article.hidden;
  });
  CSS.highlights?.set("match", new Highlight(...matches));
  $("kind").value = kind;
  $("shown").textContent = shown.length ? `${shown.length} of ${counted(chart.visits.length, "note")}` : "No note matches.";
  $("timeline").replaceChildren(...shown.map((visit) => timelineEntry(
    visit, linkWith({ visit: visit.encounter_id }), String(visit.encounter_id) === asked("visit"),
  )));
}

async function showChart() {
  const wanted = asked("patient");
  $("hospital").classList.toggle("reading", Boolean(wanted));
  $("back").href = linkWith({ patient: "", visit: "", kind: "", find: "" });
  if (!wanted) return closeChart("Choose a patient.");
  if (String(chart?.patient_id) !== wanted) {
    const opened = await get(`browser/patients/${encodeURIComponent(wanted)}`).catch((error) => {
      if (![404, 422].includes(error.status)) throw error;
    });
    if (wanted !== asked("patient")) return;
    if (!opened) return closeChart(`No patient has the id “${wanted}”. Choose one from the list.`);
    openChart(opened);
  }
  showNotes();
}

function goToVisit() {
  $("timeline").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  const chosen = $("notes").querySelector(".chosen:not([hidden])");
  if (chosen) chosen.scrollIntoView();
  else $("notes").scrollTop = 0;
}

async function start() {
  const token = asked("token");
  if (token) {
    endSession();
    await signIn({ password: token });
  }
  show(Boolean(sessionStorage.token));
  if (!sessionStorage.token) return;
  $("filter").value = asked("q");
  $("search").value = asked("find");
  await showPatients();
  await showChart();
  goToVisit();
}

// A token is kept only once the server has taken it.
async function signIn({ username, password }) {
  if (username) {
    const body = JSON.stringify({ username, password });
    sessionStorage.token = (await get("auth/token", { method: "POST", headers: { "Content-Type": "application/json" }, body })).access_token;
    return;
  }
  await get("auth/me", { headers: { Authorization: `Bearer ${password}` } }).catch((error) => {
    const isRefused = error.status || /[^ -~]/.test(password);
    throw isRefused ? new Error("That is not the operator's token. Staff also enter a username.") : error;
  });
  sessionStorage.token = password;
}

for (const [id, name] of Object.entries({ filter: "q", kind: "kind", search: "find" })) {
  $(id).addEventListener("input", async () => {
    history.replaceState(null, "", linkWith({ [name]: $(id).value }));
    await Promise.all([showPatients(), showChart()]);
  });
}
$("login").addEventListener("submit", async (event) => {
  event.preventDefault();
  await signIn(Object.fromEntries(new FormData(event.target)));
  event.target.reset();
  await start();
});
$("leave").addEventListener("click", endSession);
addEventListener("keydown", (key) => key.key === "Escape" && closeFacts());
// A page that is left open, or that the Back button restores, finds out that its session has ended.
const checkSession = () => sessionStorage.token && get("auth/me");
setInterval(checkSession, SESSION_CHECK_MS);
document.addEventListener("visibilitychange", checkSession);
addEventListener("pageshow", (event) => {
  if (event.persisted) {
    document.body.replaceChildren();
    location.reload();
  }
});
addEventListener("hashchange", start);
addEventListener("unhandledrejection", (event) => report(event.reason.message));
start();
