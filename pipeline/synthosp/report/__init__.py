"""The data card and the HTML report of a release."""
