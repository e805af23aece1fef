"""`make bench`: the kiosk beside the usual way of writing it, in one run."""
