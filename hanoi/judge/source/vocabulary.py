"""What the names and words in students' programs mean, in the languages they write in."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from typing import Literal

Role = Literal["size", "source", "target", "spare", "other"]
PEG_ROLES: tuple[Role, Role, Role] = ("source", "spare", "target")


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Names of pegs.
SOURCE = vocabulary("""source src start origin orig origen origem origine ini init initial inicio
    inicial begin beg beginning first depart debut quelle ursprung partenza sorgente fuente salida
    partida frm fr fro fromm""")
TARGET = vocabulary("""target tgt trg goal dest dst des destination destino destinazione desti end
    fin final finish fim objetivo meta llegada arrivee cible ziel arrivo alvo doel""")
SPARE = vocabulary("""spare aux auxiliary auxillary auxilary auxiliar auxiliaire ausiliario helper
    help temp tmp temporary temporal buffer buf other otro otra libre free extra inter intermediate
    intermedio intermedia intermediaire intermediario pivot pivote apoyo ayuda storage hilf hilfs
    ablage appoggio hulp""")
PLACES = (
    vocabulary("left izquierda izquierdo izq esquerda gauche links sinistra first primera"),
    vocabulary("middle mid center centre centro central medio meio milieu mitte second segunda"),
    vocabulary("right derecha derecho der direita droite rechts destra third last tercera"),
)
PEG = vocabulary("""peg pegs rod rods pole poles tower towers stack pillar post poste postes torre
    torres palo palos varilla pino haste tour tige piquet stab turm piolo""")
PEGS = frozenset(f"{word}s" for word in PEG)

# Words that come before a peg in a sentence. "do" is left out: it is "from" in Portuguese, but
# "to" in Polish.
FROM = vocabulary("from de desde del da du depuis von vom dal dalla van od из от 从 從")
TO = vocabulary("to onto into a al hasta hacia para ao vers nach zu zum auf alla naar na на в к 到")
# These say less: "the disc on A" is where it starts, and "put it on C" is where it ends.
ON = vocabulary("on upon atop in toward towards en sobre encima em sur")
OF = vocabulary("of off out")
VIA = vocabulary("via using use with through thru by usando con por mediante par avec uber mit")

DISC = vocabulary("""disc disk disco disque scheibe schijf ring anillo aro ficha pieza plate plato
    dysk диск""")
DISCS = vocabulary("""discs disks discos disques dischi scheiben schijven rings anillos aros fichas
    piezas plates ndiscos ndiscs ndisks numdisks numdiscs numdiscos height altura hauteur""")
SIZE = DISC | vocabulary("n num number numero size count cantidad cuantos anzahl nb nombre total")

TRACE = vocabulary("""debug trace enter entering entered entrando entro call calling called llamada
    llamando llamo return returning returned leaving exit exiting saliendo volviendo solve solving
    solved resolviendo resolver recursion recursing recursive subproblem subproblema hanoi plan
    need want goal task tarea""")
COUNTER = vocabulary("""step paso passo etape schritt count counter contador cont total depth level
    nivel profundidad indent remaining left quedan delay pause speed time verbose""")
MOVES = vocabulary("moves steps movimientos movs pasos movimentos mouvements coups zuge mosse")
RESULT = MOVES | vocabulary("""out output result results resultado res
    acc path lista list log history solution solucion sol ans seq""")
MENU = vocabulary("option opcion opcao choice choose menu select eleccion mode modo")
TEXT = vocabulary("""name surname called word text string sentence phrase city llamas llama nombre
    apellido apellidos palabra texto cadena frase ciudad""")
BOARD = PEG | vocabulary("state estado board tablero stacks pilas")
CALLBACK = vocabulary("callback emit report show visit func fn cb action on")


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """The words in a sentence or a name, in lower case and without accents.

    >>> words("fromPeg"), words("torre_número2")
    (('from', 'peg'), ('torre', 'numero'))
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    letters = unicodedata.normalize("NFD", spaced.lower())
    return tuple(re.findall(r"[^\W\d_]+", re.sub("[\u0300-\u036f]", "", letters)))


def mentions(text: str, meaning: Collection[str]) -> bool:
    return any(word in meaning for word in words(text))


@lru_cache(maxsize=4096)
def role_of(name: str) -> Role | None:
    """The part that a peg plays, if its name tells. A single letter tells nothing."""
    parts = {word for word in words(name) if len(word) > 1}
    parts |= {word.removesuffix(peg) for word in parts for peg in PEG}  # frompeg, hilfsstab
    if len(parts & (SOURCE | TARGET | SPARE | FROM | TO | VIA)) > 1:
        parts -= {"de", "del", "da", "du"}  # torre_de_destino
    if parts & (SPARE | VIA):
        return "spare"
    if parts & ((SOURCE - {"first"}) | FROM):
        return "source"
    if parts & (TARGET | TO):
        return "target"
    return None


@lru_cache(maxsize=4096)
def place_of(name: str) -> int | None:
    """0, 1 or 2 for a name that means left, middle or right."""
    return next((place for place, names in enumerate(PLACES) if mentions(name, names)), None)


def peg_roles(names: Collection[str]) -> dict[str, Role]:
    """The roles that the names of a set of pegs give away, and what follows from those."""
    claimed = {name: role_of(own_part(name, names)) for name in names}
    claims = list(claimed.values())  # Two names that claim one role tell nothing.
    roles = {name: role for name, role in claimed.items() if role and claims.count(role) == 1}
    unknown = [name for name in names if name not in roles]
    missing = [role for role in PEG_ROLES if role not in roles.values()]
    if len(unknown) == 1 and (len(missing) == 1 or missing == ["spare", "target"]):
        roles[unknown[0]] = missing[-1]
    return roles


def own_part(name: str, names: Collection[str]) -> str:
    """A name without the words that all of these names have, which set none of them apart.

    >>> own_part("pivote_final", ["pivote_inicial", "pivote_final"])
    'final'
    """
    others = [words(other) for other in names if other != name]
    shared = set(words(name)).intersection(*others) if others else set()
    return " ".join(word for word in words(name) if word not in shared)
