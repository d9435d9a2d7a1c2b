"""A release's patients as each caller may see them, and what staff have written beside it."""

from collections import defaultdict
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Protocol

from synthosp.benchmark.environment.roles import ROLES, Role
from synthosp.benchmark.environment.visible_chart import VisibleChart, as_listed
from synthosp.benchmark.tasks.views import view_without_conclusions
from synthosp.release.reading import Release, TaskInstance, files_of
from synthosp.schema.chart import Encounter, Order, Patient, StateItem
from synthosp.support.errors import SynthospError
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace, bundled

CHARTS_KEPT, MOST_WRITES = 2048, 10_000


class RefusedError(SynthospError):
    """A request that cannot be met, with its HTTP status."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


class Access(Protocol):
    """What is hidden from a caller looks just like what does not exist."""

    role: Role
    hospital: "Hospital"

    def patients(self) -> list[Patient]: ...

    def encounters(self) -> list[Encounter]: ...

    def chart(self, patient_id: int) -> VisibleChart | None: ...

    def owner(self, row_id: int | str) -> VisibleChart | None:
        """The chart that would hold this visit, section, fact, order or item of the state."""


class StaffAccess:
    def __init__(self, hospital: "Hospital", role: Role) -> None:
        self.hospital, self.role = hospital, role

    def patients(self) -> list[Patient]:
        return self.hospital.patients

    def encounters(self) -> list[Encounter]:
        return [as_listed(each, self.role) for each in self.hospital.files.hospital.rows(Encounter)]

    def chart(self, patient_id: int) -> VisibleChart | None:
        is_known = patient_id in self.hospital.files.split_of
        return self.hospital.staff_chart(patient_id, self.role) if is_known else None

    def owner(self, row_id: int | str) -> VisibleChart | None:
        return self.chart(self.hospital.owners.get(row_id, 0))


class ViewAccess:
    def __init__(
        self, hospital: "Hospital", chart: VisibleChart, role: Role = ROLES["attending"]
    ) -> None:
        self.hospital, self.role = hospital, role
        self._chart = chart if role is ROLES["attending"] else chart.seen_by(role)

    def patients(self) -> list[Patient]:
        return [self._chart.patient]

    def encounters(self) -> list[Encounter]:
        return self._chart.encounters

    def chart(self, patient_id: int) -> VisibleChart | None:
        return self._chart if patient_id == self._chart.patient.patient_id else None

    def owner(self, row_id: int | str) -> VisibleChart | None:
        return self._chart


class Hospital:
    def __init__(
        self, release: Release, *, icd_lookup: bool = False, workspace: Workspace | None = None
    ) -> None:
        self.release, self.files, self.icd_lookup = release, files_of(release), icd_lookup
        self.wording = Templates.of_prompts(
            workspace or Workspace(Path(bundled("prompts")).parent), "tasks"
        )
        # What staff write lives only as long as the process, and no episode sees it.
        self._written: dict[int, list[StateItem | Order]] = defaultdict(list)
        self.writes = 0
        self.staff_chart = lru_cache(CHARTS_KEPT)(self._staff_chart)
        self._view_chart = lru_cache(CHARTS_KEPT)(self._make_view_chart)

    @cached_property
    def patients(self) -> list[Patient]:
        return sorted(self.files.hospital.rows(Patient), key=lambda each: each.patient_id)

    @cached_property
    def owners(self) -> dict[int | str, int]:
        """The patient of each row that has an id."""
        column, owners = self.files.hospital.column, dict[int | str, int]()
        for table, key in (
            ("encounters", "encounter_id"),
            ("state", "item_id"),
            ("orders", "order_id"),
        ):
            owners |= zip(column(table, key), column(table, "patient_id"), strict=True)
        for table, key in (("sections", "section_id"), ("facts", "fact_id")):
            patients = [owners[each] for each in column(table, "encounter_id")]
            owners |= zip(column(table, key), patients, strict=True)
        return owners

    def _staff_chart(self, patient_id: int, role: Role) -> VisibleChart:
        chart, written = self.files.chart(patient_id), self._written.get(patient_id, ())
        state = [*chart.state, *(each for each in written if isinstance(each, StateItem))]
        orders = [*chart.orders, *(each for each in written if isinstance(each, Order))]
        return VisibleChart(
            patient=chart.patient,
            encounters=chart.encounters,
            sections=chart.sections,
            facts=chart.facts,
            state=state,
            orders=orders,
        ).seen_by(role)

    def write(self, row: StateItem | Order) -> None:
        if self.writes >= MOST_WRITES:
            raise RefusedError(
                429,
                f"This server already holds its limit of {MOST_WRITES:,} writes. Restart it to clear them.",
            )
        self.writes += 1
        self._written[row.patient_id].append(row)
        self.owners[row.item_id if isinstance(row, StateItem) else row.order_id] = row.patient_id
        self.staff_chart.cache_clear()

    @property
    def written_orders(self) -> list[Order]:
        return [each for own in self._written.values() for each in own if isinstance(each, Order)]

    def _make_view_chart(self, gt_id: int) -> VisibleChart:
        instance = self.files.instance(gt_id)
        chart = self.files.chart(instance.patient_id)
        return VisibleChart.of_view(
            chart, self.release.view(gt_id), instance.inputs.get("order_id")
        )

    def need_label(self, instance: TaskInstance) -> None:
        if not self.files.has_label(instance.gt_id):
            raise RefusedError(
                403, f"This release withholds the label of instance {instance.gt_id}."
            )

    def access_to(self, instance: TaskInstance, role: Role = ROLES["attending"]) -> ViewAccess:
        return ViewAccess(self, self._view_chart(instance.gt_id), role)

    def access_to_history(self, patient_id: int) -> ViewAccess:
        """The view that a handoff question is asked on."""
        chart = self.files.chart(patient_id)
        return ViewAccess(self, VisibleChart.of_view(chart, view_without_conclusions(chart)))
