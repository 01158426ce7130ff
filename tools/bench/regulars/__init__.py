"""Two regular opponents, who play a set game on the simulator to count its presses."""
