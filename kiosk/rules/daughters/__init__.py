"""Dungeons and Daughters."""
