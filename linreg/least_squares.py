"""Minste kvadraters metode med mange forklaringsvariabler.

Kapittel 13 skriver løsningen som (XᵀX)⁻¹Xᵀy. En datamaskin mister halvparten av sifrene på den
måten. Derfor trekker vi fra gjennomsnittene og skriver X = QR, der kolonnene i Q står vinkelrett
på hverandre og R er triangulær. Da er løsningen R⁻¹Qᵀy, og (XᵀX)⁻¹ = R⁻¹R⁻ᵀ.
"""

import numpy as np

from linreg.formulas import Array

NOISE = 1e-13  # Det som er så lite i forhold til tallene det kommer fra, er avrundingsstøy.
BLOCK = 8192  # Så mange rader faktoriseres om gangen, for å spare tid og minne.
Rounding = Array | float  # Relativ avrunding i hver kolonne, for tall lagret med få sifre.


class DependentColumns(ArithmeticError):
    """Kolonnene med disse numrene kan regnes ut fra hverandre, så løsningen er ikke entydig."""

    def __init__(self, columns: list[int]) -> None:
        self.columns = columns


class Solution:
    """Løsningen, regnet ut fra R-matrisen til [X y] etter at `centre` er trukket fra hver rad."""

    def __init__(self, triangle: Array, centre: Array, n: int, rounding: Rounding = 0) -> None:
        self.triangle, self.n = triangle, n
        self.x_centre, self.y_centre = centre[:-1], float(centre[-1])
        spread = np.sqrt((triangle**2).sum(axis=0))
        size = np.hypot(spread, np.sqrt(n) * centre)
        self.inverse = invert(triangle[:-1, :-1], spread[:-1], size[:-1], NOISE + rounding)

        # Qᵀy. Kvadratet av hvert tall er det kolonnen trekker fra SSE når den legges til.
        self.effects = triangle[:-1, -1] * (spread[-1] > NOISE * size[-1])
        self.centred_coef = self.inverse @ self.effects
        self.coef = self.uncentre(self.centred_coef)
        self.coef[0] += self.y_centre

        noise = NOISE / 10 * (size[-1] + np.abs(self.centred_coef) @ size[:-1])
        exact = abs(triangle[-1, -1]) <= noise or not spread[-1] > NOISE * size[-1]
        self.sse = 0.0 if exact else float(triangle[-1, -1] ** 2)
        self.sst = self.sse + float(self.effects @ self.effects)
        if exact:
            self.coef[np.abs(self.coef) * size[:-1] <= noise / 10] = 0

    def uncentre(self, centred: Array) -> Array:
        """Flytt konstantleddet (første rad) fra midten av dataene til x = 0."""
        moved = centred.copy()
        moved[0] -= self.x_centre @ centred
        return moved

    @property
    def coef_root(self) -> Array:
        """En matrise L med LLᵀ = (XᵀX)⁻¹. Feilleddene ε flytter koeffisientene med LQᵀε."""
        return self.uncentre(self.inverse)

    def predict(self, x: Array) -> Array:
        """ŷ for hver rad i x."""
        return self.y_centre + (x - self.x_centre) @ self.centred_coef

    def basis(self, x: Array) -> Array:
        """Radene i Q som svarer til radene i x."""
        return (x - self.x_centre) @ self.inverse

    def leverage(self, x: Array) -> Array:
        """h = xᵀ(XᵀX)⁻¹x for hver rad: hvor langt raden ligger fra midten av dataene."""
        q = self.basis(x)
        return np.einsum("ij,ij->i", q, q)


def solve(x: Array, y: Array, intercept: bool, rounding: Rounding = 0) -> Solution:
    """Finn b som gjør Σ(y − xb)² minst. Med konstantledd er første kolonne i x bare enere."""
    return Solution(*factorise(x, y, intercept), len(y), rounding)


def factorise(x: Array, y: Array, intercept: bool) -> tuple[Array, Array]:
    """R-matrisen til [X y], og gjennomsnittene som er trukket fra først."""
    n, k = x.shape
    centre = np.zeros(k + 1)
    if intercept:
        centre[1:k], centre[k] = x[:, 1:].sum(axis=0) / n, y.sum() / n
    triangle = np.zeros((k + 1, k + 1))
    for start in range(0, n, BLOCK):
        rows = slice(start, start + BLOCK)
        block = np.empty((len(y[rows]) + k + 1, k + 1), order="F")
        np.subtract(x[rows], centre[:k], out=block[: -k - 1, :k])
        block[: -k - 1, k] = y[rows] - centre[k]
        block[-k - 1 :] = triangle
        triangle = triangular(block)
    return triangle, centre


def triangular(matrix: Array) -> Array:
    """R i faktoriseringen matrix = QR."""
    return np.asarray(np.linalg.qr(matrix, mode="r"))


def solve_from_sums(
    n: int, x_mean: float, y_mean: float, sxx: float, sxy: float, syy: float
) -> Solution:
    """Den samme løsningen for én forklaringsvariabel, når bare summene er kjent."""
    sse = syy - sxy**2 / sxx
    triangle = np.diag(np.sqrt([n, sxx, sse if sse > NOISE * syy else 0]))
    triangle[1, 2] = sxy / np.sqrt(sxx)
    return Solution(triangle, np.array([0, x_mean, y_mean], dtype=float), n)


def invert(r: Array, spread: Array, size: Array, noise: Rounding) -> Array:
    """R⁻¹, så sant ingen kolonne er konstant eller en kombinasjon av kolonnene foran."""
    constant = spread <= NOISE * size
    if constant.any():
        raise DependentColumns([int(constant.argmax())])
    safe = r.copy()
    np.fill_diagonal(safe, np.where(r.diagonal() == 0, NOISE**2 * size, r.diagonal()))
    inverse = np.asarray(np.linalg.inv(safe), dtype=float)
    with np.errstate(all="ignore"):
        drowned = (noise * size) @ np.abs(inverse) > 1
    if drowned.any():
        weights = spread * np.abs(inverse[:, drowned.argmax()])
        involved = weights > 3 * np.sqrt(np.max(noise)) * weights.max()
        raise DependentColumns(np.flatnonzero(involved).tolist())
    return inverse
