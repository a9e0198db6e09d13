"""What ./run grade does: read a hand-in, run it in a sandbox, mark it, and report."""
