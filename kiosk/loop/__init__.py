"""The one loop that owns the state, and the time-keeping around it."""
