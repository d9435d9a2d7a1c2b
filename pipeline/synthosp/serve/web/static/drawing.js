// Draws what the server sends. Every text goes into the page as a text node, never as markup.
"use strict";

const SVG = "http://www.w3.org/2000/svg";
const NOTE_KINDS = {
  office: "Office visit",
  ed: "Emergency visit",
  admission: "Admission",
  consult: "Consultation",
  procedure: "Procedure",
  discharge_summary: "Discharge summary",
  phone: "Phone call",
};
const VALUES_PRINTED = 4;

const counted = (number, thing) => `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;
const kindOf = (visit) => NOTE_KINDS[visit.note_type] ?? "Note";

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

function patientRow(patient, href, isChosen) {
  return make("li", {}, make(
    "a",
    { href, "aria-current": isChosen ? "page" : null },
    patient.name,
    make("small", {}, `${patient.sex}, born ${patient.born}; ${counted(patient.notes, "note")}; ${patient.split}`),
    ...patient.problems.map((each) => make("small", { class: "match" }, each)),
  ));
}

function banner(chart) {
  const problems = chart.active_problems.map((each) => each.display_name).join("; ");
  return [
    make("h1", {}, chart.name),
    make("small", {}, `${chart.sex}, born ${chart.born}; ${chart.race_ethnicity}; ${chart.insurance}; id ${chart.patient_id}`),
    make("div", {}, problems && `Active problems: ${problems}`),
  ];
}

function timelineEntry(visit, href, isChosen) {
  const place = ["office", "phone"].includes(visit.note_type) ? visit.note_type : "hospital";
  return make(
    "a",
    { href, class: place, "aria-current": isChosen ? "true" : null },
    make("strong", {}, visit.date),
    kindOf(visit),
    make("small", {}, visit.chief_complaint || visit.department),
  );
}

// The text is cut wherever a fact begins or ends, so a piece opens every fact that covers it.
// Spans count Unicode characters.
function marked(section, openFacts) {
  const characters = [...section.section_text];
  const cuts = [...new Set([0, characters.length, ...section.facts.flatMap((each) => [each.start, each.end])])].sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, index) => {
    const words = characters.slice(cuts[index], end).join("");
    const facts = section.facts.filter((each) => each.start < end && end <= each.end).sort((a, b) => a.end - a.start - (b.end - b.start));
    if (!facts.length) return words;
    const open = () => openFacts(facts.map((each) => each.id));
    return make("mark", { class: facts[0].origin, tabindex: 0, role: "button", click: open, keydown: (key) => key.key === "Enter" && open() }, words);
  });
  return make("div", { class: `text ${section.section_type}` }, ...pieces);
}

function note(visit, openFacts) {
  const sections = visit.sections.flatMap((each) => [make("h3", {}, each.section_type.replaceAll("_", " ")), marked(each, openFacts)]);
  return make(
    "article",
    { id: `visit-${visit.encounter_id}` },
    make("h2", {}, `${visit.date}, ${kindOf(visit).toLowerCase()}`),
    make("small", {}, `${visit.department}; ${visit.attending}`),
    ...(sections.length ? sections : [make("p", { class: "quiet" }, "Your role may read nothing in this note.")]),
  );
}

// Where `phrase` stands in an element's text, as ranges that may cross its marks.
function rangesOf(phrase, element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const places = [];
  while (walker.nextNode()) {
    for (let offset = 0; offset < walker.currentNode.length; offset += 1) places.push([walker.currentNode, offset]);
  }
  const pattern = new RegExp(phrase.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s+"), "gi");
  return [...element.textContent.matchAll(pattern)].map(({ 0: words, index }) => {
    const range = new Range();
    const [last, offset] = places[index + words.length - 1];
    range.setStart(...places[index]);
    range.setEnd(last, offset + 1);
    return range;
  });
}

function factCard(fact, linkTo, openFacts) {
  const codes = Object.entries(fact.codes).map(([system, code]) => make("div", {}, `${system} `, make("strong", {}, code)));
  const { answer, basis, reason } = fact.diagnosis ?? {};
  return make(
    "section",
    {},
    make("h2", {}, fact.name),
    ...(codes.length ? codes : [make("div", {}, "No code")]),
    make("small", {}, `${fact.about.join(", ")}; ${fact.origin}`),
    ...(answer ? [make("h3", {}, "The question's answer"), answer] : []),
    ...(basis ? [make("h3", {}, `Basis: ${basis}`), reason ?? ""] : []),
    ...(fact.parents.length ? [make("h3", {}, "Comes from")] : []),
    ...fact.parents.map((each) => make(
      "div",
      {},
      make("a", { href: linkTo(each.encounter_id), click: () => openFacts([each.id]) }, each.words),
      each.encounter_id === fact.encounter_id ? "" : `, in the note of ${each.date}`,
    )),
    ...fact.sources.map((each) => make(
      "blockquote", {}, `…${each.before}`, make("mark", { class: "source" }, each.words), `${each.after}…`, make("small", {}, each.place),
    )),
  );
}

function trend({ name, unit, points }) {
  const scale = (values, from, to) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((each) => from + (to - from) * (most > least ? (each - least) / (most - least) : 0.5));
  };
  const xs = scale(points.map((each) => Date.parse(each.date)), 5, 115);
  const ys = scale(points.map((each) => each.value), 29, 5);
  const latest = points.slice(-VALUES_PRINTED).map((each) => `${each.value}${{ high: " H", low: " L" }[each.flag] ?? ""}`);
  return make(
    "div",
    { class: "trend" },
    make("div", {}, name, make("small", {}, `${points.length > latest.length ? "… " : ""}${latest.join(" → ")} ${unit}`)),
    make(
      "svg",
      { width: 120, height: 34, role: "img", "aria-label": `${name} over time` },
      make("polyline", { points: xs.map((x, index) => `${x},${ys[index]}`).join(" ") }),
      ...points.map((each, index) => make(
        "circle", { cx: xs[index], cy: ys[index], r: 3, class: each.flag }, make("title", {}, `${each.date}: ${each.value}`),
      )),
    ),
  );
}

function trends(all) {
  if (!all.length) return [make("h2", {}, "No results")];
  return [make("h2", {}, "Results over time"), make("small", {}, "A red dot is a high or low result."), ...all.map(trend)];
}
