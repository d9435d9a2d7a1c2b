// Validate one resource in twenty of an export under two more validators, and under the three
// US Core profiles that Medplum ships: Patient, MedicationRequest and blood pressure.
// npm install @medplum/core @medplum/definitions fhir@4 && node fhir_validity.cjs DIR
const fs = require("fs");
const { indexStructureDefinitionBundle, validateResource } = require("@medplum/core");
const { readJson } = require("@medplum/definitions");
const { Fhir } = require("fhir");

for (const name of ["types", "resources"]) indexStructureDefinitionBundle(readJson(`fhir/r4/profiles-${name}.json`));
const usCore = readJson("fhir/r4/testing/uscore-v5.0.1-structuredefinitions.json");
indexStructureDefinitionBundle(usCore.filter((each) => each.type === "Extension"));
const profileOf = (resource) =>
  usCore.find((each) => each.type === resource.resourceType && (each.type !== "Observation" || resource.component));
const [fhir, folder, faults] = [new Fhir(), process.argv[2], {}];
let count = 0;
for (const file of fs.readdirSync(folder).filter((each) => each.endsWith(".ndjson"))) {
  const lines = fs.readFileSync(`${folder}/${file}`, "utf8").split("\n").filter((line, index) => line && index % 20 === 0);
  for (const resource of lines.map((each) => JSON.parse(each))) {
    const { messages } = fhir.validate(resource, { errorOnUnexpected: true });
    const causes = messages.filter((each) => each.severity === "error").map((each) => `fhir: ${each.location}: ${each.message}`);
    try {
      validateResource(resource, { profile: profileOf(resource) });
    } catch (error) {
      causes.push(`medplum: ${error.message}`);
    }
    for (const cause of causes) faults[cause] = (faults[cause] ?? 0) + 1;
    count += 1;
  }
}
console.log(`${count} resources`, faults);
process.exitCode = Object.keys(faults).length ? 1 : 0;
