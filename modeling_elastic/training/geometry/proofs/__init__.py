"""Checked proofs to train on, of claims as people type them."""

from modeling_elastic.training.geometry.proofs.problems import make_proof_problems

__all__ = ["make_proof_problems"]
