"""Run inside the frameworks' own environments.

Only in_any and what it calls may use the package under test.
"""
