"""The devices of the box, and a fake of each. Nothing here knows about games."""
