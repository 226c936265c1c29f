"""What the runtime's public functions refuse, for the files that are used without the runtime."""

from dataclasses import replace

from m2cgen import ast
from m2cgen.assemblers.utils import gt, lt

from .program import Function, If, Logic, Refuse, Variable

# By the name of the argument. The day may count from 0 or 1 and carry a fraction.
DOMAINS = {
    "cloud": (0.0, 2.0),
    "day_of_year": (0.0, 367.0),
    "haze": (0.0, 3.0),
    "latitude_deg": (-90.0, 90.0),
    "longitude_deg": (-180.0, 180.0),
}


def within_domains(function: Function) -> Function:
    """`function`, refusing an argument outside its domain and saying so in its documentation."""
    checks, meanings = [], dict(function.meanings)
    for name in function.arguments:
        if name in DOMAINS:
            low, high = DOMAINS[name]
            span = f"from {low:g} to {high:g}"
            outside = lt(Variable(name), ast.NumVal(low)), gt(Variable(name), ast.NumVal(high))
            checks.append(If(Logic("or", outside), Refuse(f"{name} must be {span}")))
            if name in meanings:
                meanings[name] += f"; {span}"
    return replace(function, body=(*checks, *function.body), meanings=meanings)
