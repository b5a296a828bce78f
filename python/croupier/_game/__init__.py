"""Games that are written in Python. The engine's scheduler and streams play them, as they do any other."""
