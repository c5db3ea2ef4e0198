"""Models that are in memory, in one of the frameworks."""
