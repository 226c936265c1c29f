"""Before Java 21, `Math.acos` and `Math.atan` are native calls, and half of a day's cost.

So Java's and Kotlin's `Arithmetic` work them out from one series for the arcsine.
"""

from ..layout import packed

ABOUT = "(asin(x) - x) / x^3 as a polynomial in x^2: Chebyshev's fit up to x = 0.5, good to 6e-17."
_TERMS = (
    *(0.1666666666666665, 0.07500000000020764, 0.044642857103423646, 0.03038194736709848),
    *(0.02237204763174451, 0.017355259955786323, 0.013929652902326633, 0.011875494382636922),
    *(0.0078029494773533175, 0.01603551434914882, -0.010749050339697808, 0.028169218060881414),
)


def term_lines(indent: str) -> str:
    return "\n".join(indent + line for line in packed(map(repr, _TERMS), 92))
