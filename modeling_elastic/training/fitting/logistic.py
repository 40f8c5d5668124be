"""The one small model that the processor's fitted parts are."""

import numpy as np

LEAST_POSITIVES = 50  # With fewer examples of either kind, nothing is fitted.


def fit_logistic(features: np.ndarray, targets: np.ndarray, penalty: float = 1.0) -> list[float]:
    """Ridge logistic regression, by Newton's method."""
    weights, ridge = np.zeros(features.shape[1]), penalty * np.eye(features.shape[1])
    for _ in range(25):
        predicted = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * predicted * (1 - predicted)) @ features + ridge
        weights -= np.linalg.solve(curvature, features.T @ (predicted - targets) + penalty * weights)
    return weights.round(4).tolist()
