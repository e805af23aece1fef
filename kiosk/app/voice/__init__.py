"""A Piper voice. Only `switch` is loaded on a box without one."""
