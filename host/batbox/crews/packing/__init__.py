"""From a checked crew to the pack that carries it to the box."""
