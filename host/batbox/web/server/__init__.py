"""What every page rests on: the socket, the guard, the templates and the cable to the box."""
