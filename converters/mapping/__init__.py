"""Tables, operations and planning. Nothing here knows a file format."""
