"""Each calculation type solved again, from nothing but the text that a student sees.

A calculation gives the answer and each slip's result, under words from the slip's message.
`r` rounds the intermediate results, or leaves them alone. Nothing here comes from linreg.
"""

import re
from math import exp, inf, sqrt

import numpy as np
from scipy import stats

CALCULATIONS = {}


def solves(*names):
    return lambda function: CALCULATIONS.update(dict.fromkeys(names, function))


X_BAR, Y_BAR, B1 = "x\u0304", "y\u0304", "β\u03021"


@solves("korrelasjon")
def _(g, r):
    sxx, syy, sxy = g["Sxx"], g["Syy"], g["Sxy"]
    value = sxy / r(sqrt(sxx * syy))
    return value, {"stigningstallet": sxy / sxx, "r²": value**2, "kvadratroten": sxy / sxx / syy}


@solves("stigningstall")
def _(g, r):
    return g["Sxy"] / g["Sxx"], {"byttet om": g["Sxy"] / g["Syy"], "snudd": g["Sxx"] / g["Sxy"]}


@solves("stigningstall-data")
def _(g, r):
    x, y = np.array(g.row("x")), np.array(g.row("y"))
    slips = {"byttet om": np.polyfit(y, x, 1)[0], "trekke fra": x @ y / (x @ x)}
    return np.polyfit(x, y, 1)[0], slips


@solves("stigningstall-kovarians")
def _(g, r):
    cov, var = g["sxy"], g["sx²"]
    return cov / var, {"byttet om": cov / g["sy²"], "standardavviket": cov / sqrt(var)}


@solves("konstantledd")
def _(g, r):
    b, x, y = r(g["Sxy"] / g["Sxx"]), g[X_BAR], g[Y_BAR]
    return y - b * x, {"lagt til": y + b * x, "byttet om": x - b * y}


@solves("residual")
def _(g, r):
    fit = r(np.dot(g.coefficients, [1, g["x"]]))
    return g["y"] - fit, {"Fortegnet": fit - g["y"], "mangler ett trinn": fit}


@solves("forklaringsgrad")
def _(g, r):
    ssr, sse = g["SSR"], g["SSE"]
    sst = r(ssr + sse)
    slips = {"ikke forklarer": sse / sst, "Nevneren": 1 - sse / ssr, "|r|": sqrt(ssr / sst)}
    return ssr / sst, slips


@solves("mot-gjennomsnittet")
def _(g, r):
    gap = g["x"] - g[X_BAR]
    slips = {"r²": g[Y_BAR] + g["r"] ** 2 * gap, "hele avviket": g["x"]}
    return g[Y_BAR] + g["r"] * gap, slips


@solves("standardavvik")
def _(g, r):
    s2 = [r(g["SSE"] / (g.n - lost)) for lost in range(3)]
    return sqrt(s2[2]), {"n − 1": sqrt(s2[1]), "delt på n.": sqrt(s2[0]), "kvadratroten": s2[2]}


@solves("standardfeil")
def _(g, r):
    s2, root = g["SSE"] / (g.n - 2), sqrt(g["Sxx"])
    s = r(sqrt(s2))
    return s / root, {
        "n − 1": r(sqrt(g["SSE"] / (g.n - 1))) / root,
        "s² i telleren": r(s2) / root,
        "uten å ta": s / g["Sxx"],
        "√n": s / sqrt(g.n),
        "Dette er s": s,
    }


@solves("t-observator")
def _(g, r):
    rows, i = [g.row("konstantledd"), g.row("x")], int("β1 =" in g)
    (b, se), null = rows[i], g[f"β{i}"]
    t = (b - null) / se
    return t, {"mot 0": b / se, "Fortegnet": -t, "andre koeffisienten": (b - null) / rows[1 - i][1]}


def limits(g, r, centre, se):
    side, df = 1 if "øvre grense" in g else -1, g.n - 2
    assert g.row(f"{df:.0f} ")[1] == round(stats.t.ppf(0.975, df), 3)
    return centre + side * r.t(df) * se, {
        "normalfordelingen": centre + side * r.t(inf) * se,
        "ensidige": centre + side * r.t(df, 0.95) * se,
        "andre grensen": centre - side * r.t(df) * se,
        "n − 1": centre + side * r.t(df + 1) * se,
        "feilmarginen": r.t(df) * se,
    }


@solves("konfidensintervall")
def _(g, r):
    return limits(g, r, g[B1], g[f"SE({B1})"])


@solves("forventet-respons", "prediksjonsintervall")
def _(g, r):
    fit, new = r(np.dot(g.coefficients, [1, g["x"]])), int("én ny" in g)
    gap = abs(g["x"] - g[X_BAR])

    def limit(one, distance):
        return limits(g, r, fit, r(g["s"] * sqrt(one + r(1 / g.n + distance / g["Sxx"]))))

    value, slips = limit(new, gap**2)
    other = "Dette er intervallet for forventet" if new else "Dette er prediksjonsintervallet"
    return value, slips | {
        other: limit(1 - new, gap**2)[0],
        "kvadrere avstanden": limit(new, gap)[0],
        "mangler leddet": limit(new, 0)[0],
    }


@solves("overskridelse")
def _(g, r):
    gap = g.find("er over #") - r(np.dot(g.coefficients, [1, g["x"]]))
    below, squared = (r.table(stats.norm.cdf(r.table(gap / g["s"] ** k, 2)), 4) for k in (1, 2))
    return 1 - below, {"under grensen": below, "variansen": 1 - squared}


@solves("prediksjon-multippel")
def _(g, r):
    b0, b1, b2, b3 = (g.row(name)[0] for name in ("konstantledd", "x1", "x2", "d:"))
    x1, stated = g.find(r"når [\w ]+? er #"), g.find(r" og [\w ]+ er #")
    units = re.search(r"x2: .*\((.*)\)", g.text)[1], re.findall(r"er [\d,\s]+(\S+)\.", g.text)[-1]
    per_unit = {
        ("km", "meter"): 1e3, ("tusen km", "km"): 1e3, ("timer", "minutter"): 60,
        ("m/s", "km/t"): 3.6, ("m", "km"): 1e-3, ("cm", "meter"): 1e-2,
    }[units]  # fmt: skip
    value = b0 + b1 * x1 + b2 * stated / per_unit + b3
    return value, {"satt inn tallet": b0 + b1 * x1 + b2 * r(stated) + b3, "dummyleddet": value - b3}


@solves("forskjell")
def _(g, r):
    b0, *slopes = g.coefficients
    gaps = np.subtract(g.row("A "), g.row("B "))
    one, two = map(r, slopes * gaps)
    return one + two, {
        "mistet et fortegn": sum(map(r, slopes * abs(gaps))),
        "bare tatt med": one,
        "konstantleddet": b0 + one + two,
        "Fortegn": -one - two,
    }


@solves("standardisert")
def _(g, r):
    j = int(g.find("koeffisienten til x#"))
    b, sx, sy = g.coefficients[j], g[f"sx{j}"], g["sy"]
    return b * sx / sy, {"byttet om": b * sy / sx, "glemt": b * sx}


@solves("utskrift")
def _(g, r):
    b, se, t = g.row(next(line for line in g.lines if "?" in line))
    if b is None:
        return t * se, {"delt t": t / se}
    return (b / t, {"ganget": b * t}) if se is None else (b / se, {"snudd": se / b})


@solves("ensidig-p")
def _(g, r):
    b, se, p = g.row(g.lines[1])
    assert abs(2 * stats.t.sf(abs(b / se), g.n - 4) - p) <= 0.0005
    value = p / 2 if (b > 0) == ("β > 0" in g) else 1 - p / 2
    return value, {"feil hale": 1 - value, "tosidige": p}


@solves("justert-r2")
def _(g, r):
    left, wrong = ((1 - g["R²"]) * r((g.n - 1) / (g.n - g["p"] - k)) for k in (1, 0))
    return 1 - left, {"n − p frihetsgrader": 1 - wrong, "uforklarte": left}


@solves("f-test")
def _(g, r):
    (p, ssr), sst = g.row("regresjon"), g.row("total")[1]
    msr, sse, df = r(ssr / p), sst - ssr, g.n - p - 1
    return msr / r(sse / df), {
        "n − p frihetsgrader": msr / r(sse / (df + 1)),
        "SST i nevneren": msr / r(sst / df),
        "glemt å dele": ssr / sse,
    }


@solves("delvis-f")
def _(g, r):
    (few, small), (p, large) = g.row("liten"), g.row("stor")
    drop, df = small - large, g.n - p - 1
    gain, s2 = r(drop / (p - few)), r(large / df)
    return gain / s2, {
        "alle variablene": r(drop / p) / s2,
        "glemt å dele": r(drop) / s2,
        "n − p frihetsgrader": gain / r(large / (df + 1)),
        "store modellen": gain / r(small / df),
        "lille modellen": gain / r(small / (g.n - few - 1)),
    }


@solves("referansekategori")
def _(g, r):
    b0, b1, b2 = g.coefficients
    assert re.search(r"d1 er 1 for (.*?),.*hvis \1 blir", g.text, re.DOTALL)
    return b2 - b1, {"Fortegnet": b1 - b2, "gamle referansen": b2, "gjennomsnittet": b0 + b2}


@solves("samspill")
def _(g, r):
    (_, _, b2, b3), x = g.coefficients, g["x"]
    return b2 + b3 * x, {"x = 0": b2, "glemt å gange": b2 + b3, "bare tatt med": b3 * x}


@solves("to-grupper")
def _(g, r):
    (n0, y0), (n1, y1), s = g.row("d = 0"), g.row("d = 1"), g["s"]
    t = r(y1 - y0) / r(s * sqrt(1 / n0 + 1 / n1))
    if not r.digits:
        assert np.isclose(t, stats.ttest_ind_from_stats(y1, s, n1, y0, s, n0).statistic)
    return t, {"Fortegnet": -t, "√n": r(y1 - y0) / r(s / sqrt(n0 + n1)), "på s.": r(y1 - y0) / s}


@solves("ulik-varians")
def _(g, r):
    return g.n * g["R²hjelp"], {
        "selve modellen": g.n * g["R²"],
        "kvadrert": g.n * g["R²hjelp"] ** 2,
    }


@solves("cooks-avstand")
def _(g, r):
    h, e, k = g["h"], g["r"], g["p"] + 1
    odds = r(h / (1 - h))
    slips = {"med h.": e**2 * h / k, "delt på p": e**2 * odds / (k - 1), "kvadrere": e * odds / k}
    return e**2 * odds / k, slips


@solves("logaritme")
def _(g, r):
    shift = g.coefficients[1] * g.find("øker med #")
    k = r(exp(r(shift)))
    slips = {"tilnærmingen": 100 * shift, "nye nivået": 100 * k, "andel": k - 1}
    added = 100 * g.find("øker med #") * (exp(g.coefficients[1]) - 1)
    compounded = 100 * (1 + g.coefficients[1]) ** g.find("øker med #") - 100
    return 100 * k - 100, slips | {"lagt sammen": added, "eksakte faktoren": compounded}


@solves("toppunkt")
def _(g, r):
    (top,) = np.polynomial.Polynomial(g.coefficients).deriv().roots()
    return top, {"totallet": 2 * top, "minustegnet": -top}


@solves("vif")
def _(g, r):
    r2 = g["R1²"]
    slips = {"modellen for y": 1 / (1 - g["R²"]), "kvadrert": 1 / (1 - r2**2), "toleransen": 1 - r2}
    return 1 / (1 - r2), slips


@solves("mange-tester")
def _(g, r):
    none = r(stats.binom.pmf(0, g["m"], g["α"]))
    return 1 - none, {"ingen slår ut": none, "forventet antall": g["m"] * g["α"]}


@solves("mediator")
def _(g, r):
    (a, _), (direct, b) = g.row("m på x"), g.row("y på x")
    slips = {"lagt sammen": direct + r(a + b), "den indirekte": r(a * b), "den direkte": direct}
    return direct + r(a * b), slips


@solves("målefeil")
def _(g, r):
    beta, true, noise = g["β1"], g["σx"], g["σu"]
    share = r(1 / (1 + (noise / true) ** 2))
    slips = {"standardavvikene": beta * r(true / (true + noise)), "delt på": beta / share}
    return beta * share, slips | {"sanne stigningstallet": beta}


@solves("origo")
def _(g, r):
    n, x, y, xx, xy = g.find("For #"), g["Σ x"], g["Σ y"], g["Σ x²"], g["Σ xy"]
    return xy / xx, {"Sxy/Sxx": (n * xy - x * y) / (n * xx - x * x), "ȳ/x̄": y / x}


@solves("estimatorvarians")
def _(g, r):
    width, sigma = g["xn"] - g["x1"], g["σ"]
    one, two, four = (sqrt(r(k * sigma**2)) / width for k in (1, 2, 4))
    return two, {"én av de to": one, "standardavvikene": four, "kvadratroten": two**2}


@solves("matriseform")
def _(g, r):
    diagonal, j, s = [g.find(r"\[#"), g.find(r"#\]")], int("til stigningstallet" in g), g["s"]
    c = diagonal[j]
    slips = {"feil diagonal": s * sqrt(diagonal[1 - j]), "glemt": s * s * c, "ganget s": s * c}
    return s * sqrt(c), slips
