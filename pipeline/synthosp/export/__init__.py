"""A release in other forms: exports, the data card, the report and the leaderboard."""
