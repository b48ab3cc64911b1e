## L’édition

savage-action-set_edition = Changer d’édition
savage-note-edition = Pour toute la campagne. Aucune fiche n’est réécrite, et Annuler revient en arrière.
savage-same-edition = Cette table joue déjà avec les règles { $edition }.
savage-new-edition = La table joue désormais avec les règles { $edition }.
savage-note-rules-dropped = Cette édition n’a pas, et retire donc : { $rules }.

## Les règles d’univers

savage-setting-rules = Règles d’univers
savage-rule-shaken_needs_raise = Secoué à l’ancienne
savage-rule-blood_and_guts = Sang et tripes
savage-setting-blood_and_guts = { savage-rule-blood_and_guts } : un Jeton refait un jet de dégâts
savage-rule-born_a_hero = Héros né
savage-setting-born_a_hero = { savage-rule-born_a_hero } : à la création, les Atouts ignorent le Rang
savage-rule-conviction = Conviction
savage-setting-conviction = { savage-rule-conviction } : un point donné par le MJ ajoute un d6 aux Traits et aux dégâts pendant un round
savage-rule-creative_combat = Combat créatif
savage-setting-creative_combat = { savage-rule-creative_combat } : la { -raise } d’un Joker sur une Épreuve donne ce que choisit le MJ
savage-rule-critical_failures = Échecs critiques
savage-setting-critical_failures = { savage-rule-critical_failures } : ils ne se refont pas
savage-rule-dumb_luck = Chance insolente
savage-setting-dumb_luck = { savage-rule-dumb_luck } : un Jeton relance un échec critique, dont l’incident a lieu quand même
savage-rule-fanatics = Fanatiques
savage-setting-fanatics = { savage-rule-fanatics } : un Extra peut prendre le coup destiné à un Joker adverse
savage-rule-fast_healing = Guérison rapide
savage-setting-fast_healing = { savage-rule-fast_healing } : la guérison naturelle se joue chaque jour
savage-rule-gritty_damage = Dégâts handicapants
savage-setting-gritty_damage = { savage-rule-gritty_damage } : chaque coup qui blesse un Joker laisse une séquelle
savage-rule-hard_choices = Choix cornéliens
savage-setting-hard_choices = { savage-rule-hard_choices } : le MJ commence sans Jeton, et gagne ceux que dépensent les joueurs
savage-rule-heroes_never_die = Les héros ne meurent jamais
savage-setting-heroes_never_die = { savage-rule-heroes_never_die } : un personnage joueur qui devrait mourir reste hors de combat
savage-rule-high_adventure = Grande aventure
savage-setting-high_adventure = { savage-rule-high_adventure } : un Jeton prête un Atout de combat
savage-rule-jokers_wild = Joker gagnant
savage-setting-jokers_wild = { savage-rule-jokers_wild } : le Joker d’un joueur donne un Jeton à tous les joueurs
savage-rule-more_skill_points = Compétences en plus
savage-setting-more_skill_points = { savage-rule-more_skill_points } : 15 points à la création, et non 12
savage-rule-no_power_points = Sans Points de Pouvoir
savage-setting-no_power_points = { savage-rule-no_power_points } : le coût d’un pouvoir devient un malus pour le lancer
savage-rule-unarmored_hero = Héros sans armure
savage-setting-unarmored_hero = { savage-rule-unarmored_hero } : +2 pour encaisser à un Joker sans armure ni bouclier
savage-rule-wound_cap = Limite de Blessures
savage-setting-wound_cap = { savage-rule-wound_cap } : un coup en inflige 4 au plus

savage-benny-to-gm = Ce Jeton revient au MJ.
savage-mishap-stands = { $who } a une autre chance, mais l’incident de l’échec critique a lieu quand même.
savage-wounds-capped = { $who } ne subit pas plus de { $wounds } Blessures d’un seul coup.
savage-term-unarmored-hero = Héros sans armure
savage-cheats-death = { $who } échappe à la mort, et reste hors de combat dans un état stable.
savage-field-fast-healing = Un jour a passé : jet de Vigueur pour guérir
savage-ask-fanatic = Quelqu’un prend-il le coup pour { $who } ?
savage-option-hit-stays = Personne ne s’interpose
savage-option-fanatic = { $who } prend le coup
savage-fanatic = { $who } prend le coup pour { $target }.
savage-option-creative-benny = À la place : un Jeton pour { $who }
savage-option-creative-twist = À la place : un rebondissement
savage-creative-twist = Le vent tourne pour { $who } : au MJ de dire comment.

## Après un combat

savage-action-aftermath = Jet pour les Extras tombés
savage-field-fallen = Qui fait le jet
savage-note-aftermath = Chacun survit sur une réussite en Vigueur, sans connaissance jusqu’au prochain repos. Les autres meurent.
savage-no-fallen-extra = Aucun Extra tombé n’attend son jet.
savage-pulls-through = { $who } s’en tirera.

## Conviction et Grande aventure

savage-rule-is-off = « { $rule } » n’est pas en vigueur. Le MJ peut l’activer dans « Règles de la table ».
savage-action-use_conviction = Utiliser sa Conviction
savage-field-conviction = Conviction
savage-state-under_conviction = Conviction
savage-note-conviction =
    Coûte un point. Un d6, avec ses As, s’ajoute { $fighting ->
        [yes] aux Traits et aux dégâts jusqu’au prochain tour
       *[no] au prochain jet de Trait
    }.
savage-no-conviction = { $who } n’a aucun point de Conviction.
savage-has-conviction = { $who } utilise déjà sa Conviction.
savage-draws-on-conviction = { $who } puise dans sa Conviction.
savage-ask-conviction = { $who } : prolonger sa Conviction ?
savage-option-let-go = La laisser retomber
savage-option-keep_conviction = Un Jeton : un round de Conviction en plus
savage-option-gm-keep_conviction = Un Jeton du MJ : un round de Conviction en plus
savage-conviction-ends = La Conviction retombe pour { $who }.
savage-action-borrow_edge = Emprunter un Atout de combat
savage-field-edge = Atout
savage-state-borrowed_edge = Atout emprunté
savage-note-borrow = Coûte un Jeton, et dure jusqu’au début du prochain tour. Le MJ juge du Rang et des autres prérequis.
savage-borrows-edge = { $who } emprunte un Atout : { $edge }.
