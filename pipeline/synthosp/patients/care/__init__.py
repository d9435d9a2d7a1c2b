"""The care of each source visit: diagnosis, plan, disposition, hospital stay and aftercare."""
