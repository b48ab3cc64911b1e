"""The matters of the rules that a text speaks of, and those that each monstrous ability's rule has.

No list could hold all that books add to an ability. So it is the other way round: a text passes for the rule
only if it raises no matter that the rule lacks.
"""

from paravent.formats.importing.wording import pattern, word_set


def _rolled(english: str, french: str) -> str:
    in_english = rf"\b(?:{english}) (?:rolls?|checks?|tests?)|opposed (?:{english})\b"
    return rf"{in_english}|\b(?:jet|test)s? d[e’'] ?{french}"


_TOPICS = {
    topic: pattern(words)
    for topic, words in {
        "agility": _rolled("agility", "agilit"),
        "smarts": _rolled("smarts", "intellect"),
        "spirit": _rolled("spirit", "[âa]me"),
        "strength": _rolled("strength", "force"),
        "vigor": _rolled("vigou?r", "vigueur"),
        "notice": _rolled("notice", "perception"),
        "stealth": _rolled("stealth", "discr"),
        "athletics": _rolled("athletics|climbing|swimming", "(?:athl|escalade|natation)"),
        "intimidation": "intimidat",
        "taunt": r"\btaunt|sarcasm|tests? of will",
        "parry": r"\bparry\b|\bparade\b",
        "toughness": r"\btoughness\b",
        "shaken": r"\bshake[ns]?\b|secou[ée]",
        "stunned": r"\bstunned|\bsonn[ée]",
        "prone": r"\bprone\b|knocked (?:down|back)|knockback|[àa] terre",
        "hindered": r"\bdistracted|\bdistrait|(?:is|are|becomes?|or|and) vulnerable\b(?! to)",
        "held": r"\bentangle|\bbound\b(?! to| by)|\bgrappl|\bpin(?:s|ned)?\b|empoign|entrav",
        "fatigue": r"fatigu|exhaust",
        "pain": r"wound (?:modifiers?|penalt)|(?:malus|modificateurs?) (?:de|li[ée]s? aux) blessure",
        "called_shots": r"called shots?|attaques? cibl",
        "gang_up": r"gang(?:ing)?[- ]up",
        "raise": r"\b(?:a|each|every|per|two) raises?\b|une (?:relance|prouesse)",
        "free": r"free (?:action|attack)|action gratuite",
        "limit": r"\b(?:once|twice|times) (?:per|a|an|each|every) |\d ?/ ?(?:day|jour)|fois par",
        "template": r"\b(?:burst|blast) template|\b[sml]bt\b|gabarit (?:petit|moyen|grand)",
        "cone": r"\bc[ôo]ne\b",
        "invisible": "invisib",
        "surprise": r"the drop\b|\bsurprised?\b|par surprise",
        "benny": r"\bbenn(?:y|ies)|\bjetons?\b",
        "reroll": r"\bre-?roll",
        "die_type": r"\bdie (?:types?|steps?)|types? de d[ée]",
        "card": r"action cards?|initiative|\bjoker\b",
        "cost": r"power points?|points? de pouvoir",
        "death": r"instantly|\bdestroyed\b|\bd[ée]truit",
        "terrain": r"difficult (?:ground|terrain)|terrain difficile",
        "passing": r"temporar|\bfor (?:\d|one|two|three) rounds?",
        "sight": r"darkvision|infravision|low[- ]light",
        "condition": r"\bonly (?:when|if|while|during|at night)|\bas long as\b|\bwhile\b|\btant qu",
    }.items()
}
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
    return {topic for topic, words in _TOPICS.items() if words.search(text)}


def topics_of(ability: str) -> frozenset[str]:
    return _COVERED.get(ability, frozenset())
