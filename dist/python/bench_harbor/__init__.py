"""The classes that Harbor loads by import path, and the bridge that drives single trials."""
