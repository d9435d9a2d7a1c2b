"""What happens around the source visits: background, chronic disease and routine care."""
