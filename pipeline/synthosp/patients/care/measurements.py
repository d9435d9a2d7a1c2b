"""A visit's recent measurements, and the values that are worked out from them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from synthosp.nlp.units import to_own_unit
from synthosp.patients.care.references import check_ids
from synthosp.patients.hospital import Hospital
from synthosp.schema.chart import RESULTS
from synthosp.schema.packs import AgeRange, Lab, Phrases, Strict
from synthosp.schema.record import ChartItem
from synthosp.support.yaml_files import YamlFile

# An event or a result from longer ago than this does not describe the patient now.
RECENT_DAYS = 3
DERIVED = ("shock_index", "warning_score")
# Above this systolic pressure, a fast pulse is no sign of shock.
_SHOCK_PRESSURE = 110
# "Under 90%" is a little less than 90.
_BEYOND = {"<": 0.99, ">": 1.01}


class _Bands(Strict):
    age: AgeRange
    # For each vital sign: a highest value and its points, in rising order.
    points: dict[str, dict[float, int]]


class _Scoring(Strict):
    """ontologies/care/general/measurements.yaml explains each field."""

    counts_as: dict[str, str]
    not_alert: Phrases
    not_alert_points: int
    bands: tuple[_Bands, ...]


def _scoring(hospital: Hospital) -> _Scoring:
    file = YamlFile(hospital.workspace.file("ontologies/care/general", "measurements.yaml"))
    found = file.parse(_Scoring)
    references = [
        (("counts_as",), (*found.counts_as, *found.counts_as.values())),
        (("not_alert",), found.not_alert),
        (("bands",), tuple(vital for each in found.bands for vital in each.points)),
    ]
    check_ids(file, references, hospital.ontology.entries)
    return found


@dataclass(frozen=True)
class Value:
    """In its lab's own unit, with the items that show it."""

    amount: float
    items: tuple[ChartItem, ...]


class Measurements:
    def __init__(self, items: list[ChartItem], age: float, sex: str, hospital: Hospital) -> None:
        self._age, self._sex, self._entries = age, sex, hospital.ontology.entries
        self._scoring = hospital.part(_scoring)
        self._values: dict[str, list[Value]] = defaultdict(list)
        recent = [each for each in items if is_recent(each)]
        for item in recent:
            self._read(item)
        self._derive()
        drowsy = [each for each in recent if each.concept_id in self._scoring.not_alert]
        self._values["warning_score"] = [self._score(drowsy)]

    def of(self, lab: str) -> list[Value]:
        return self._values.get(lab, [])

    @property
    def warning_score(self) -> int:
        return round(self.of("warning_score")[0].amount)

    @property
    def gfr(self) -> float | None:
        """An adult's kidney filtration in mL/min, as stated or by the CKD-EPI equation of 2021."""
        if stated := self.of("gfr"):
            return stated[0].amount
        if self._age < 18 or not self.of("creatinine"):
            return None
        knee, slope, scale = (0.7, -0.241, 1.012) if self._sex == "F" else (0.9, -0.302, 1.0)
        ratio = max(0.1, *(each.amount for each in self.of("creatinine"))) / knee
        return float(142 * ratio ** (slope if ratio < 1 else -1.2) * 0.9938**self._age * scale)

    def critical(self) -> Iterator[ChartItem]:
        """The laboratory results that are beyond their packs' critical limits."""
        for name, values in self._values.items():
            lab = self._entries.get(name)
            if not isinstance(lab, Lab) or lab.specimen not in ("blood", "arterial"):
                continue
            fitting = (
                each
                for each in lab.critical
                if each.sex in (None, self._sex)
                if not each.age or each.age[0] <= self._age < each.age[1]
            )
            if limits := next(fitting, None):
                low, high = limits.low or 0, limits.high or float("inf")
                beyond = (each for each in values if not low <= each.amount <= high)
                yield from (item for each in beyond for item in each.items if item.flag != "normal")

    def _read(self, item: ChartItem) -> None:
        name = item.concept_id or ""
        lab = self._entries.get(name)
        if item.value is None or not isinstance(lab, Lab):
            return
        if name == "systolic_blood_pressure" and item.section in RESULTS:
            # A pressure in a study's report is that of a chamber of the heart.
            return
        amount = to_own_unit(lab, item.value, item.unit or lab.unit)
        # A number with no unit is trusted only where its flag says that it is abnormal.
        if amount is not None and (item.unit or item.flag in ("high", "low") or lab.unit == "1"):
            value = Value(amount * _BEYOND.get(item.comparator or "", 1), (item,))
            self._values[self._scoring.counts_as.get(name, name)].append(value)

    def _derive(self) -> None:
        self._values["shock_index"] = [
            Value(pulse.amount / pressure.amount, pressure.items + pulse.items)
            for pulse, pressure in zip(
                self.of("heart_rate"), self.of("systolic_blood_pressure"), strict=False
            )
            if 0 < pressure.amount < _SHOCK_PRESSURE
        ]
        if not self.of("absolute_neutrophil_count"):
            bands = sum(each.amount for each in self.of("bands")[:1])
            self._values["absolute_neutrophil_count"] = [
                Value(count.amount * (share.amount + bands) / 100, count.items + share.items)
                for count, share in zip(
                    self.of("leukocyte_count"), self.of("neutrophils"), strict=False
                )
            ]

    def _score(self, drowsy: list[ChartItem]) -> Value:
        """The early-warning score: the points of the worst stated value of each vital sign."""
        scoring = self._scoring
        total, shown = scoring.not_alert_points * bool(drowsy), drowsy[:1]
        bands = next((e.points for e in scoring.bands if e.age[0] <= self._age < e.age[1]), {})
        for vital, limits in bands.items():
            scored = [(_points(limits, each.amount), each) for each in self.of(vital)]
            points, worst = max(scored, key=lambda each: each[0], default=(0, None))
            if worst and points:
                total += points
                shown += worst.items
        return Value(total, tuple(shown))


def _points(limits: dict[float, int], amount: float) -> int:
    return limits[min((each for each in limits if round(amount, 1) <= each), default=max(limits))]


def is_recent(item: ChartItem) -> bool:
    return (item.days_ago or 0) <= RECENT_DAYS
