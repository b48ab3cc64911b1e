"""The matters of the rules that a text speaks of, and those that each monstrous ability's rule has.

No list could hold all that books add to an ability. So it is the other way round: a text passes for the rule
only if it raises no matter that the rule lacks.
"""

from paravent.formats.importing.wording import SENTENCES, pattern, singular, split, word_set


def _rolled(english: str, french: str) -> str:
    return f"{english}_roll {english}_check {english}_test opposed_{english} jet_de_{french} jet_d_{french}"


_WORDS = {
    "agility": _rolled("agility", "agilité"),
    "smarts": _rolled("smarts", "intellect"),
    "spirit": _rolled("spirit", "âme"),
    "strength": _rolled("strength", "force"),
    "vigor": _rolled("vigor", "vigueur"),
    "notice": _rolled("notice", "perception"),
    "stealth": _rolled("stealth", "discrétion"),
    "athletics": f"{_rolled('athletics', 'athlétisme')} {_rolled('climbing', 'escalade')}",
    "intimidation": "intimidation intimidate intimidated intimidé intimidée",
    "taunt": "taunt taunted sarcasme test_of_will",
    "parry": "parry parade",
    "toughness": "toughness",
    "shaken": "shake shaken secoué secouée",
    "stunned": "stunned sonné sonnée",
    "prone": "prone knocked_down knocked_back knockback à_terre",
    "hindered": "distracted distrait distraite become_vulnerable and_vulnerable or_vulnerable",
    "held": "entangle entangled grapple grappled grappling pin pinned empoignade entravé",
    "fatigue": "fatigue fatigued exhausted exhaustion",
    "pain": "wound_modifier wound_penalty wound_penalties malus_de_blessure modificateur_de_blessure",
    "called_shots": "called_shot attaque_ciblée",
    "gang_up": "gang_up ganging_up",
    "raise": "a_raise each_raise every_raise per_raise two_raises from_raises une_relance une_prouesse",
    "free": "free_action free_attack action_gratuite",
    "limit": "once_per once_a once_each once_every twice_per twice_a times_per times_a 1_day fois_par",
    "template": "burst_template blast_template sbt mbt lbt petit_gabarit gabarit_moyen grand_gabarit",
    "cone": "cone",
    "invisible": "invisible invisibility invisibilité",
    "surprise": "the_drop surprise surprised",
    "benny": "benny bennies jeton",
    "reroll": "reroll re_roll",
    "die_type": "die_type die_step type_de_dé",
    "card": "action_card initiative joker",
    "cost": "power_point point_de_pouvoir",
    "death": "instantly destroyed détruit détruite",
    "terrain": "difficult_ground difficult_terrain terrain_difficile",
    "passing": "temporary temporarily temporairement for_1_round for_one_round for_three_rounds",
    "sight": "darkvision infravision low_light",
    "condition": "only_when only_if only_during only_at_night as_long_as while tant_que tant_qu",
}
_TOPICS = {tuple(singular(said).split()): topic for topic, words in _WORDS.items() for said in words.split()}
_MOST_WORDS = max(map(len, _TOPICS))
_EVERYDAY = word_set(
    "intimidation taunt parry toughness shaken stunned prone hindered held fatigue limit cone invisible "
    "surprise card death terrain passing sight condition"
)
"""A description has these words too."""
_FIGURES = pattern(
    r"\b\d{0,2}d\d|(?<![\w/.])[-+−–]\d{1,2}(?![\d/%]|[.,]\d)|[-+−–] \d{1,2} (?:to|en|aux?) "
    r"|\b(?:parry|toughness|parade|r[ée]sistance|armou?r|armure|ap)\W{0,3}\d|\d ?(?-i:PP)\b"
    r"|\d (?:\w+ ){0,3}(?:to hit|penalty|damage|d[ée]g[âa]ts|wounds?|blessures?)\b|(?:penalty of|malus de) \d"
    r"|\b(?:immune to|immunis[ée]e?s? (?:aux?|contre)|counts? as"
    r"|grants? (?:the )?(?-i:[A-Z])\w+|l[’']atout|(?-i:Shaken|Stunned|Secouée?))\b"
)
_BY_A_BLOW = "shaken vigor raise passing"
_UNDYING = "shaken spirit pain"
_BIG = "parry toughness"
_COVERED = {
    ability: word_set(topics)
    for abilities, topics in {
        "all_around_vision": "gang_up",
        "aquatic natural_swimmer wall_walker": "athletics condition",
        "berserk rage": "smarts shaken parry toughness pain die_type free condition fatigue passing",
        "blindsense tremorsense": "invisible",
        "breath_weapon": "cone agility athletics",
        "burrow": "stealth notice raise surprise hindered condition",
        "camouflage": "stealth condition",
        "claws horns": "athletics",
        "constrict": "held strength athletics raise",
        "construct unliving": _UNDYING,
        "darkvision infravision low_light_vision night_vision": "sight",
        "demon hardy invulnerable": "shaken spirit",
        "elemental": "pain called_shots intimidation",
        "energy_drain": f"{_BY_A_BLOW} die_type fatigue",
        "ethereal": "invisible held",
        "fear": "spirit",
        "fearless": "intimidation",
        "flight": "condition terrain",
        "frenzy improved_frenzy sweep improved_sweep": "limit",
        "gargantuan": f"{_BIG} agility athletics",
        "go_for_the_throat rollover": "raise",
        "grab": "held raise",
        "huge large small_creature tiny very_small very_tough frail": _BIG,
        "infection stun": f"{_BY_A_BLOW} stunned",
        "keen_senses scent": "notice",
        "leaping": "athletics",
        "light_sensitivity": "condition",
        "mindless": "intimidation taunt",
        "no_vitals plant": "called_shots",
        "ooze": "called_shots gang_up stunned",
        "paralysis": f"{_BY_A_BLOW} stunned",
        "poison": f"{_BY_A_BLOW} stunned fatigue",
        "pounce": "parry",
        "regeneration": "vigor raise shaken limit",
        "speed fleet_footed": "die_type",
        "split": "toughness",
        "swallow": "held strength",
        "swarm": "parry",
        "tail_lash": "free",
        "tentacles": "held strength athletics raise",
        "undead": f"{_UNDYING} toughness called_shots",
        "unstoppable": "card",
        "webbing": "held raise template",
        "whirlwind": "strength prone hindered",
    }.items()
    for ability in abilities.split()
}


def topics_in(text: str) -> set[str]:
    words = singular(text).split()
    runs = (zip(*(words[at:] for at in range(size)), strict=False) for size in range(1, _MOST_WORDS + 1))
    return {_TOPICS[said] for run in runs for said in _TOPICS.keys() & run}


def speaks_of_rules(text: str) -> bool:
    """It has a die, a modifier or a term of the game, so it may change a fight."""
    return bool(_FIGURES.search(text) or topics_in(text) - _EVERYDAY)


def rules_in(prose: str) -> str:
    """Its first sentence that speaks of the rules, if any does."""
    sentences = split(prose, SENTENCES) if speaks_of_rules(prose) else ()
    return next(filter(speaks_of_rules, sentences), "")


def topics_of(ability: str) -> frozenset[str]:
    return _COVERED.get(ability, frozenset())
