"""FHIR R4: resources, search, terminology and bulk export."""
