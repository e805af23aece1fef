"""From a scene and a moment in time to a 1-bit picture."""
