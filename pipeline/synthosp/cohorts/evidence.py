"""Gather a sampled case's evidence, so that the resolver can weigh it as it would a question's."""

from synthosp.cohorts.drawing import Sample
from synthosp.cohorts.record import CaseRecord
from synthosp.extract.demographics import Demographics
from synthosp.extract.evidence import Evidence
from synthosp.extract.sections import BACKGROUND, RESULTS
from synthosp.schema.packs import Lab
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys


def evidence_of(sample: Sample, record: CaseRecord, ontology: Ontology) -> Evidence:
    evidence = Evidence(Demographics(age_years=sample.age_years, sex=sample.sex), asks="other")
    evidence.days = sample.onset.days if sample.onset else None
    for mention in (*record.mentions, *record.clues):
        entry, found = (
            ontology.entries[mention.concept_id],
            mention.meaning_id or mention.concept_id,
        )
        if mention.assertion == "absent":
            evidence.absent |= {found} if mention.subject == "patient" else set()
        elif mention.subject != "patient":
            evidence.in_others.update(ontology.lineage(found))
        elif isinstance(entry, Lab):
            evidence.absent |= {e for e in (entry.high, entry.low) if e and e != found}
            if mention.meaning_id:
                evidence.present[found].append(mention)
        else:
            evidence.present[found].append(mention)
    for item in (each for each in record.items if each.is_affirmed and not each.is_repeat):
        if item.kind == "symptom" and item.concept_id and not evidence.complaints:
            evidence.complaints.add(item.concept_id)
        if item.section not in BACKGROUND and item.value is None:
            evidence.sentence_words.append(word_keys(item.phrase))
            evidence.result_words += evidence.sentence_words[-1:] * (item.section in RESULTS)
    return evidence
