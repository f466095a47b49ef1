"""The listening methods, one a module. To add one, write its module and give it a row below. No Django."""

from listen.methods.abx import ABX
from listen.methods.cmos import CMOS
from listen.methods.damage import DAMAGE
from listen.methods.dcr import DCR
from listen.methods.direction import DIRECTION
from listen.methods.forced import FORCED
from listen.methods.headphones import HEADPHONES
from listen.methods.method import Method, no_lineups
from listen.methods.mos import MOS
from listen.methods.mushra import MUSHRA
from listen.methods.preference import PREFERENCE

METHODS: dict[str, Method] = {
    method.name: method
    for method in (DIRECTION, MUSHRA, MOS, DCR, CMOS, FORCED, PREFERENCE, ABX, DAMAGE, HEADPHONES)
}
PAIR_METHODS = {name: method for name, method in METHODS.items() if method.for_pairs}
SYSTEM_METHODS = {name: method for name, method in METHODS.items() if method.lineups is not no_lineups}
