"""Model-written problems of school geometry, as people type them, each with its program."""

from modeling_elastic.training.school.problems import make_school_problems

__all__ = ["make_school_problems"]
