"""YAML compiled to checked, frozen objects. No raw YAML leaves this package."""
