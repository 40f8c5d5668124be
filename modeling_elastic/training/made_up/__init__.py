"""Made-up word problems with exact programs."""

from modeling_elastic.training.made_up.everyday_problems import make_everyday_problems
from modeling_elastic.training.made_up.word_problems import make_word_problems

__all__ = ["make_everyday_problems", "make_word_problems"]
