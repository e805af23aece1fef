class HardwareError(Exception):
    """A device cannot be used. The message is one line that names the cause and the cure."""
