"""The least and the most that each number of a sheet may be, in a file as in a form."""

ARMOR = (0, 99)
SIZE = (-4, 30)
PARRY = (-9, 99)
TOUGHNESS = (-9, 199)
BENNIES = (0, 99)
MOST_CONVICTION = 99
POWER_POINTS = (0, 999)

AP = (0, 99)
RATE_OF_FIRE = (1, 6)
WEAPON_PARRY = (-9, 9)
WEAPON_BONUS = (-9, 9)
SHOTS = (1, 999)
AMMO = (0, 9999)
QUANTITY = (0, 99)
RELOAD = (1, 20)
COST = (0, 99)
SMARTS_TIMES = (0, 99)
REACH = 0, 9
PRICE = (0, 9_999_999)
WEIGHT = (0, 9999)
