"""Training rows beyond the data sets: made-up word problems with exact programs, and variations of real ones."""

from modeling_elastic.training.made_up.everyday_problems import make_everyday_problems
from modeling_elastic.training.made_up.perturbation import make_unanswerable, perturb
from modeling_elastic.training.made_up.word_problems import make_word_problems

__all__ = ["make_everyday_problems", "make_unanswerable", "make_word_problems", "perturb"]
