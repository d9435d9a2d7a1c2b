// Every text from the server goes into the page as a text node, never as markup.
"use strict";

const $ = (id) => document.getElementById(id);
const SVG = "http://www.w3.org/2000/svg";
const SESSION_CHECK_MS = 60_000;
const NO_CHART = $("chart").firstElementChild;
let patients = [];

function make(tag, attributes, ...children) {
  const isDrawn = ["svg", "polyline", "circle", "title"].includes(tag);
  const node = isDrawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== null) node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

function report(cause) {
  $("fault").textContent = cause;
  $("fault").hidden = !cause;
}

function show(isSignedIn) {
  $("login").hidden = isSignedIn;
  $("hospital").hidden = $("leave").hidden = !isSignedIn;
}

// Hiding is not enough: the next user may have a role that must not see what this one saw.
function endSession() {
  delete sessionStorage.token;
  patients = [];
  for (const id of ["patients", "fact", "trends", "who"]) $(id).replaceChildren();
  $("chart").replaceChildren(NO_CHART);
  $("filter").value = "";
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
  if (!reply.ok) throw new Error(body.detail);
  report("");
  return body;
}

const chosenPatient = () => new URLSearchParams(location.hash.slice(1)).get("patient");

function listPatients() {
  const words = $("filter").value.toLowerCase().split(" ");
  const fits = (each) => words.every((word) => `${each.name} ${each.patient_id} ${each.split}`.toLowerCase().includes(word));
  $("patients").replaceChildren(...patients.filter(fits).map((each) => make("li", {}, make(
    "a",
    { href: `#patient=${each.patient_id}`, "aria-current": String(each.patient_id) === chosenPatient() ? "page" : null },
    each.name,
    make("small", {}, `${each.sex}, born ${each.born}; ${each.visits} visits; ${each.split}`),
  ))));
}

async function showFact(id) {
  const fact = await get(`browser/facts/${id}`);
  const codes = Object.entries(fact.codes).map(([system, code]) => make("div", {}, `${system} `, make("strong", {}, code)));
  $("fact").replaceChildren(
    make("h2", {}, fact.name),
    ...(codes.length ? codes : [make("div", {}, "No code")]),
    make("small", {}, `${fact.about.join(", ")}; ${fact.origin}`),
    ...fact.sources.map((each) => make(
      "blockquote", {}, `…${each.before}`, make("mark", {}, each.words), `${each.after}…`, make("small", {}, each.place),
    )),
  );
  $("fact").scrollIntoView({ block: "nearest" });
}

// Spans count Unicode characters, and of two that overlap the first is marked.
function marked(section) {
  const characters = [...section.section_text];
  const parts = [];
  let position = 0;
  for (const fact of [...section.facts].sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (fact.start < position) continue;
    const open = () => showFact(fact.id);
    const attributes = { class: fact.origin, tabindex: 0, role: "button", click: open, keydown: (key) => key.key === "Enter" && open() };
    parts.push(characters.slice(position, fact.start).join(""), make("mark", attributes, characters.slice(fact.start, fact.end).join("")));
    position = fact.end;
  }
  return make("div", { class: `text ${section.section_type}` }, ...parts, characters.slice(position).join(""));
}

function note(visit) {
  return make(
    "article",
    { id: `visit-${visit.encounter_id}` },
    make("h2", {}, `${visit.date}, ${visit.department}`),
    make("small", {}, `${visit.type.replace("_", "-")}; ${visit.attending}`),
    ...visit.sections.flatMap((each) => [make("h3", {}, each.section_type.replaceAll("_", " ")), marked(each)]),
  );
}

function trend({ name, unit, points }) {
  const scale = (values, from, to) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((each) => from + (to - from) * (most > least ? (each - least) / (most - least) : 0.5));
  };
  const xs = scale(points.map((each) => Date.parse(each.date)), 5, 115);
  const ys = scale(points.map((each) => each.value), 29, 5);
  const values = points.map((each) => `${each.value}${{ high: " H", low: " L" }[each.flag] ?? ""}`);
  return make(
    "div",
    { class: "trend" },
    make("div", {}, name, make("small", {}, `${values.join(" → ")} ${unit}`)),
    make(
      "svg",
      { width: 120, height: 34, role: "img", "aria-label": `${name} over time` },
      make("polyline", { points: xs.map((x, index) => `${x},${ys[index]}`).join(" ") }),
      ...points.map((each, index) => make(
        "circle", { cx: xs[index], cy: ys[index], r: 3.5, class: each.flag }, make("title", {}, `${each.date}: ${each.value}`),
      )),
    ),
  );
}

async function showChart() {
  listPatients();
  const wanted = chosenPatient();
  if (!wanted) return;
  const chart = await get(`browser/patients/${encodeURIComponent(wanted)}`);
  if (wanted !== chosenPatient()) return;
  const problems = chart.active_problems.map((each) => each.display_name).join("; ");
  $("chart").replaceChildren(
    make("h1", {}, chart.name),
    make("small", {}, `${chart.sex}, born ${chart.born}; ${chart.race_ethnicity}; ${chart.insurance}; id ${chart.patient_id}`),
    make("div", {}, problems && `Active problems: ${problems}`),
    make("div", { class: "timeline" }, ...chart.visits.map((visit) => make(
      "button",
      { class: visit.type, click: () => $(`visit-${visit.encounter_id}`).scrollIntoView() },
      make("strong", {}, visit.date),
      make("small", {}, visit.chief_complaint || visit.department),
    ))),
    ...chart.visits.map(note),
  );
  $("chart").scrollTop = 0;
  $("fact").replaceChildren();
  $("trends").replaceChildren(make("h2", {}, chart.trends.length ? "Results over time" : "No results"), ...chart.trends.map(trend));
}

async function start() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) {
    endSession();
    sessionStorage.token = token;
  }
  if (!sessionStorage.token) return show(false);
  if (!patients.length) {
    const hospital = await get("browser/patients");
    ({ patients } = hospital);
    $("release").textContent = hospital.release;
    $("who").textContent = hospital.who;
  }
  show(true);
  await showChart();
}

$("login").addEventListener("submit", async (event) => {
  event.preventDefault();
  const login = Object.fromEntries(new FormData(event.target));
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(login) };
  sessionStorage.token = login.username ? (await get("auth/token", request)).access_token : login.password;
  event.target.reset();
  await start();
});
$("leave").addEventListener("click", endSession);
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
$("filter").addEventListener("input", listPatients);
addEventListener("hashchange", start);
addEventListener("unhandledrejection", (event) => report(event.reason.message));
start();
