"""Write a generated measurement into a note, with its unit, flag and normal range."""

from synthosp.nlp.cues import load_cues
from synthosp.nlp.units import Units
from synthosp.patients.hospital import Hospital
from synthosp.schema.chart import Visit
from synthosp.schema.packs import Lab, NormalRange
from synthosp.schema.record import ChartItem, PatientRecord


class Results:
    def __init__(self, hospital: Hospital) -> None:
        self.labs = hospital.ontology.of_kind(Lab)
        self._units = Units(load_cues(hospital.workspace).units)

    def normal_range(self, record: PatientRecord, name: str, age: float) -> NormalRange:
        fitting = (
            each
            for each in self.labs[name].ranges
            if each.sex in (None, record.patient.sex)
            if not each.age or each.age[0] <= age < each.age[1]
        )
        return next(fitting, NormalRange())

    def add(
        self,
        record: PatientRecord,
        visit: Visit,
        name: str,
        value: float,
        section: str,
        amount: str | None = None,
        derived_from: tuple[str, ...] = (),
        system: str | None = None,
    ) -> ChartItem:
        """`amount` is printed in place of the value, as both halves of a blood pressure are."""
        lab = self.labs[name]
        normal = self.normal_range(record, name, record.age_on(visit.start.date()))
        is_high = normal.high is not None and value > normal.high
        is_low = normal.low is not None and value < normal.low
        has_range = normal.low is not None and normal.high is not None
        return record.add(
            visit,
            kind="result",
            section=section,
            phrase=lab.name,
            rule="routine_measurement",
            derived_from=derived_from,
            concept_id=name,
            system=system,
            specimen=lab.specimen,
            value=float(value),
            unit=lab.unit,
            result=self._units.printed(amount or f"{value:g}", lab.unit),
            flag="high" if is_high else "low" if is_low else "normal" if lab.ranges else None,
            meaning_id=lab.high if is_high else lab.low if is_low else None,
            normal_range=f"{normal.low:g}-{normal.high:g}" if has_range else None,
        )
