"""Deals with any board, real or not: its files, its link, and scenarios played on it."""
