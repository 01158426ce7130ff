"""The box's end of the link to a laptop. docs/protocol.md has the requests."""
