"""Notes what is done to a module and what it shows, and writes that as a scenario."""
