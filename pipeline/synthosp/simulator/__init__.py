"""A release as a hospital: tools, episodes, FHIR and the server. It reads a release and nothing else."""
