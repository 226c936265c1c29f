"""The published limits of crescent visibility that are plain arithmetic."""

DANJON_LIMIT_DEG = 7.0  # the least elongation at which Danjon found a crescent


def width_curve_deg(width_arcmin: float) -> float:
    """How the altitude that a crescent needs changes with its width. Yallop and Odeh share it."""
    return width_arcmin * (-6.3226 + width_arcmin * (0.7319 - 0.1018 * width_arcmin))


def yallop_q(arcv_deg: float, width_arcmin: float) -> float:
    """Yallop's q (NAO Technical Note 69), from geocentric arcs at the best time."""
    return (arcv_deg - 11.8371 - width_curve_deg(width_arcmin)) / 10.0


def odeh_v(arcv_deg: float, width_arcmin: float) -> float:
    """Odeh's V, from topocentric arcs at the best time."""
    return arcv_deg - 7.1651 - width_curve_deg(width_arcmin)
