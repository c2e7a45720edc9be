"""The computer's end of the line protocol."""
