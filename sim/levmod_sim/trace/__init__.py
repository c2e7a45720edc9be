"""A logic analyser on every pin of a simulated or emulated board."""
