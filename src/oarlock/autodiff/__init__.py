"""Gradients: a rule for each differentiable op, written in pd_op, and the sweep that joins them."""

from oarlock.autodiff.sweep import differentiate

__all__ = ["differentiate"]
