"""Support vector machines and kernel ridge regression."""

from types import SimpleNamespace
from typing import Any

from m2cgen.assemblers import SklearnSVMModelAssembler
from scipy.sparse import issparse
from sklearn.kernel_ridge import KernelRidge
from sklearn.svm import SVC, SVR, NuSVC, NuSVR

from ...arrays import Floats
from ..program import Expression
from .dispatch import SEVERAL_TARGETS, margin, prediction, refusal
from .formula import applied
from .linear import NO_PROBABILITY, linear
from .scope import Inputs, Scope, weighted_sum

MAX_SUPPORT_NUMBERS = 200_000


@margin.register(SVC)
@margin.register(NuSVC)
@prediction.register(SVR)
@prediction.register(NuSVR)
def _support_vectors(estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    _check_dense(estimator, estimator.support_vectors_)
    if estimator.kernel == "linear":
        return linear(estimator, inputs, scope)
    kernels = _kernels(estimator, estimator.support_vectors_, estimator._gamma, inputs)
    return weighted_sum(estimator.dual_coef_[0], kernels, estimator.intercept_[0])


@prediction.register(SVC)
@prediction.register(NuSVC)
def _uncalibrated(estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    raise refusal(estimator, NO_PROBABILITY)


@prediction.register(KernelRidge)
def _kernel_ridge(estimator: Any, inputs: Inputs, scope: Scope) -> Expression:
    if estimator.dual_coef_.ndim != 1:
        raise refusal(estimator, SEVERAL_TARGETS)
    _check_dense(estimator, estimator.X_fit_)
    if estimator.kernel == "poly" and estimator.degree % 1:
        raise refusal(estimator, "its degree is not a whole number, so some inputs have no answer")
    gamma = 1.0 / len(inputs) if estimator.gamma is None else estimator.gamma
    kernels = _kernels(estimator, estimator.X_fit_, gamma, inputs)
    return weighted_sum(estimator.dual_coef_, kernels, 0.0)


def _check_dense(estimator: Any, centres: Any) -> None:
    if issparse(centres):
        raise refusal(estimator, "it was fitted on a sparse matrix; fit it on an array")


def _kernels(estimator: Any, centres: Floats, gamma: float, inputs: Inputs) -> list[Expression]:
    if estimator.kernel not in ("linear", "poly", "rbf", "sigmoid"):
        raise refusal(estimator, f"the exporter does not know its kernel {estimator.kernel!r:.80}")
    if centres.size > MAX_SUPPORT_NUMBERS:
        limit = f"the limit is {MAX_SUPPORT_NUMBERS:,}"
        raise refusal(estimator, f"its support vectors hold {centres.size:,} numbers; {limit}")
    # Only m2cgen's kernels: its sum of them overflows the stack at a thousand support vectors.
    assembler = SklearnSVMModelAssembler(SimpleNamespace(**estimator.get_params(), _gamma=gamma))
    return [applied(kernel, inputs) for kernel in assembler._apply_kernel(centres)]
