"""Putting those files on a box, and finding out what is wrong with one."""
