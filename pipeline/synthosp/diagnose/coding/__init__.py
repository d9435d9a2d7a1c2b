"""From a diagnosis to its ICD-10-CM code: look names up, and work out each case's whole code."""
