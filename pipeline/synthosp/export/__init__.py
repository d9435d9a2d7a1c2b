"""A release in other forms: for a hub, a spreadsheet, a FHIR store or fine-tuning."""
