"""Reading a crew from a file or a pasted list, and writing one back."""
