"""Geometry problems that only their picture settles, drawn with Pillow."""

from modeling_elastic.training.geometry.drawn.problems import make_drawn_problems

__all__ = ["make_drawn_problems"]
