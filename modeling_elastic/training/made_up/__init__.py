"""Expands the wordings of school geometry."""
