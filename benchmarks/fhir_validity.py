"""Validate every resource of an export under fhir.resources (R4B), and follow every reference.

synthosp export fhir RELEASE --out DIR && python benchmarks/fhir_validity.py DIR
"""

import json
import re
import sys
from pathlib import Path

from fhir.resources.R4B import get_fhir_model_class
from pydantic import ValidationError

ids, references, invalid = set(), set(), 0
for path in sorted(Path(sys.argv[1]).glob("*.ndjson")):
    for line in path.read_text(encoding="utf-8").splitlines():
        resource = json.loads(line)
        ids.add(f"{path.stem}/{resource['id']}")
        references.update(re.findall(r'"reference":"([^"]+)"', line))
        try:
            get_fhir_model_class(path.stem).model_validate(resource)
        except ValidationError as error:
            invalid += 1
            print(resource["id"], error)
print(f"{len(ids):,} resources, {invalid} invalid; {len(references - ids)} references lead nowhere")
sys.exit(bool(invalid or references - ids))
