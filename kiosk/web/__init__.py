"""The simulator: the panel in a browser."""
