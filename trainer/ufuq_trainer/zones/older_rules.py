"""The rules that zones ended with in earlier releases of the IANA database, from 2020e on.

The database forgets its own predictions, so they are listed here. A host that still follows one of
them is out of date. The build asks for a line whenever a new release replaces a rule.
"""

OLDER_RULES = {
    "Africa/Cairo": ("EET-2",),
    "Africa/Casablanca": ("<+01>-1",),
    "Africa/El_Aaiun": ("<+01>-1",),
    "Africa/Juba": ("EAT-3",),
    "America/Asuncion": ("<-04>4<-03>,M10.1.0/0,M3.4.0/0",),
    "America/Bahia_Banderas": ("CST6CDT,M4.1.0,M10.5.0",),
    "America/Chihuahua": ("MST7MDT,M4.1.0,M10.5.0",),
    "America/Edmonton": ("MST7MDT,M3.2.0,M11.1.0",),
    "America/Havana": ("CST5CDT,M3.2.0/0,M11.1.0/1",),  # still its rule, but not in 2026
    "America/Inuvik": ("MST7MDT,M3.2.0,M11.1.0",),
    "America/Mazatlan": ("MST7MDT,M4.1.0,M10.5.0",),
    "America/Merida": ("CST6CDT,M4.1.0,M10.5.0",),
    "America/Mexico_City": ("CST6CDT,M4.1.0,M10.5.0",),
    "America/Monterrey": ("CST6CDT,M4.1.0,M10.5.0",),
    "America/Nuuk": ("<-03>3<-02>,M3.5.0/-2,M10.5.0/-1", "<-02>2"),
    "America/Ojinaga": ("MST7MDT,M3.2.0,M11.1.0", "CST6"),
    "America/Scoresbysund": ("<-01>1<+00>,M3.5.0/0,M10.5.0/1",),
    "America/Vancouver": ("PST8PDT,M3.2.0,M11.1.0",),
    "America/Winnipeg": ("CST6CDT,M3.2.0,M11.1.0",),
    "Antarctica/Casey": ("<+11>-11",),
    "Antarctica/Vostok": ("<+06>-6",),
    "Asia/Almaty": ("<+06>-6",),
    "Asia/Amman": ("EET-2EEST,M3.5.4/24,M10.5.5/1", "EET-2EEST,M2.5.4/24,M10.5.5/1"),
    "Asia/Damascus": ("EET-2EEST,M3.5.5/0,M10.5.5/0",),
    **dict.fromkeys(
        ("Asia/Gaza", "Asia/Hebron"),
        (
            "EET-2EEST,M3.4.4/48,M10.4.4/49",
            "EET-2EEST,M3.4.4/48,M10.5.5/1",
            "EET-2EEST,M3.4.4/72,M10.4.4/25",
        ),
    ),
    "Asia/Qostanay": ("<+06>-6",),
    "Asia/Tehran": ("<+0330>-3:30<+0430>,J79/24,J263/24",),
    "Europe/Chisinau": ("EET-2EEST,M3.5.0,M10.5.0/3",),
    "Pacific/Apia": ("<+13>-13<+14>,M9.5.0/3,M4.1.0/4",),
    "Pacific/Fiji": ("<+12>-12<+13>,M11.2.0,M1.2.3/99",),
}
