"""`seasonal_minutes` for the tables that follow no angle.

Each is the least-squares fit of a year's printed times less the preset's plain ones, to a tenth of
a minute.
"""

# The Islamic Community of Kosovo's one table for the country, of 2025, at 42.5° N 21° E.
KOSOVO = {
    "fajr": (
        0.7, 3.0, 0.2, -1.0, -0.2, 0.8, -0.3, -0.2, 0.1, -0.1, -0.1, 0.1, -0.1, -0.1, -0.1, -0.1,
        -0.3, -0.2, -0.1, 0.3, 0.0, -0.1, -0.4, -0.1,
    ),
    "sunrise": (
        0.7, 3.0, -0.1, 0.7, 0.0, 0.1, 0.0, -0.4, 0.1, -0.2, -0.2, 0.2, 0.1, -0.2, -0.2, 0.0,
    ),
    "dhuhr": (
        -0.4, 1.2, 0.2, 0.0, -0.2, 0.1, -0.2, 0.0, 0.2, -0.1, -0.1, 0.1,
    ),
    "asr": (
        -2.2, 3.0, -0.4, 0.6, 0.1, -0.3, -0.2, 0.0, -0.2, 0.2, -0.3, 0.3, -0.5, 0.0, -0.2, 0.0, 0.2,
        -0.1, -0.2, 0.2, -0.4, -0.3, 0.0, 0.0,
    ),
    "maghrib": (
        -0.7, -0.1, 0.4, -0.4, -0.2, 0.1, -0.2, 0.2,
    ),
    "isha": (
        -1.6, 2.3, 1.5, -1.6, -0.8, 0.5, 0.0, 0.2, -0.2, 0.0, -0.3, 0.3, 0.1, -0.2, 0.0, 0.0,
    ),
}  # fmt: skip

# East London Mosque's table of 2017.
LONDON_UNIFIED = {
    "fajr": (
        -2.0, 5.2, 3.3, -8.1, -0.6, 3.7, 2.1, 0.6, -0.7, 0.1, -0.1, -0.1, -0.1, 0.1, 0.5, 0.5,
    ),
    "isha": (
        0.3, 14.0, -2.5, 4.0, 2.1, -1.3, -1.5, 0.4, 1.4, -0.9, -0.6, -0.2, 0.4, 0.1, 0.0, -0.4,
    ),
}  # fmt: skip

# Sarajevo in the Takvim of 2025.
BOSNIA = {
    "sunrise": (1.2, 0.8, 0.1, -0.2),
    "asr": (-0.6, -0.2, -0.2, -0.4),
    "maghrib": (-1.1, -0.3, 0.2, -0.3),
    "isha": (-1.3, -0.4, 0.4, -0.1),
}

# The odd months of Beirut's table of 2025.
LEBANON = {
    "fajr": (1.8, 0.6, -0.4, -0.4),
    "sunrise": (0.9, 0.3, 0.1, -0.2),
    "dhuhr": (0.0, 0.0, 0.2, -0.4),
    "asr": (-0.8, -0.1, -0.2, -0.6),
    "maghrib": (-1.5, -0.3, 0.2, -0.5),
    "isha": (-1.6, -0.4, 0.6, -0.4),
}

# The odd months of Darul Uloom Raheemiya's calendar for Srinagar.
KASHMIR = {
    "sunrise": (1.2, -0.1, 0.0, -0.4),
    "asr": (-1.1, 0.9, 0.1, -0.4),
    "maghrib": (-1.2, 0.3, 0.2, 0.1),
    "isha": (-1.6, 0.1, 0.5, 0.0),
}

# Mary's table of 2026, whose Asr is 100 minutes before its Maghrib, and Isha 80 after.
TURKMENISTAN = {
    "sunrise": (0.9, 0.2, 0.1, -0.2),
    "asr": (1.6, -17.1, -1.8, 4.7),
    "maghrib": (-1.5, -0.4, 0.2, -0.3),
    "isha": (-1.5, -0.4, 0.2, -0.3),
}
