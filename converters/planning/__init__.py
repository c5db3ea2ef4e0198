"""From tables and headers to a plan. Nothing here knows a file format."""
